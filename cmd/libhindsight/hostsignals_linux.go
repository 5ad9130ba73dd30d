package main

// These flags have the linker send three calls inside the library through hostsignals_linux.c, which says why.

// #cgo LDFLAGS: -Wl,--wrap=sigaction -Wl,--wrap=crosscall2 -Wl,--wrap=x_cgo_bindm
import "C"
