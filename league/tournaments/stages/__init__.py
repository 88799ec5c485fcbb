"""One event in several stages, such as a Swiss and then a knockout, or a consolation cup beside it."""
