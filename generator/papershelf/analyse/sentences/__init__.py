"""An abstract's sentences, and which of them tell the contribution and the result."""
