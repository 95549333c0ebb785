# The ASCII characters that this game prints full-width. `cardlang fmt` writes the rest half-width.
wide: "0123456789()[]{}<>+-*/:=~"
