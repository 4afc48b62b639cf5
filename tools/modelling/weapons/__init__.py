"""First-person weapons and hands, and the sight, grenade and casings that go with the guns."""
