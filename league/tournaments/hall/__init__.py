"""What leaves the site for the hall: the join link, the TV, prints and exports."""
