package web

// Watch is the page that plays a recording. Its links are relative, so it may be served under any path.
const Watch = "watch.html"
