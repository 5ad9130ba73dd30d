// Writes binary glTF files for tests.

const float = 5126;
const unsignedShort = 5123;
const types: Record<number, string> = { 1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4" };

function padded(data: Uint8Array, fill: number): Buffer {
  return Buffer.concat([data, Buffer.alloc(-data.length & 3, fill)]);
}

function words(...values: number[]): Buffer {
  return Buffer.from(Uint32Array.from(values).buffer);
}

/** Collects the binary data of a file. */
export class GlbWriter {
  private data = Buffer.alloc(0);
  private readonly bufferViews: object[] = [];
  private readonly accessors: object[] = [];

  /** Returns the index of a new buffer view. */
  view(bytes: Uint8Array): number {
    this.bufferViews.push({ buffer: 0, byteOffset: this.data.length, byteLength: bytes.length });
    this.data = Buffer.concat([this.data, padded(bytes, 0)]);
    return this.bufferViews.length - 1;
  }

  /** Returns the index of a new accessor, each of whose elements has `width` numbers. */
  accessor(values: Float32Array | Uint16Array, width: number): number {
    const columns = Array.from({ length: width }, (_, column) => values.filter((_, i) => i % width === column));
    this.accessors.push({
      bufferView: this.view(new Uint8Array(values.buffer)),
      componentType: values instanceof Float32Array ? float : unsignedShort,
      type: types[width],
      count: values.length / width,
      min: columns.map((column) => Math.min(...column)),
      max: columns.map((column) => Math.max(...column)),
    });
    return this.accessors.length - 1;
  }

  /** Returns the file, given the rest of its JSON. */
  finish(document: object): Buffer {
    const { data, bufferViews, accessors } = this;
    const whole = { asset: { version: "2.0" }, buffers: [{ byteLength: data.length }], bufferViews, accessors, ...document };
    const json = padded(Buffer.from(JSON.stringify(whole)), 0x20);
    const chunks = Buffer.concat([words(json.length), Buffer.from("JSON"), json, words(data.length), Buffer.from("BIN\0"), data]);
    return Buffer.concat([Buffer.from("glTF"), words(2, 12 + chunks.length), chunks]);
  }
}
