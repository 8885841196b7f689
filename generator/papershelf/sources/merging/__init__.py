"""One paper, one page: find the records that are the same paper, and make one entry of them."""
