"""Fair deals in public: publishing signed archives, and checking them. See docs/fair-deal.md."""
