"""The screens that tell the story: cutscenes, level intros and the credits."""
