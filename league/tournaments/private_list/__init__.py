"""What only organisers see of each entry: whether it has paid, a telephone number and a note."""
