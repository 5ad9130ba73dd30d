/** Shows a transparent element, and fades it out within some milliseconds. */
export function flash(element: HTMLElement, duration: number): void {
  element.animate({ opacity: [1, 1, 0] }, duration);
}
