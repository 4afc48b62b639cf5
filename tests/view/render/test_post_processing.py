def test_bloom_spreads_the_glow_of_lava(arena, screen):
    def redness(bloom):
        rows = "~~~~~\n~~~~~\n..@.."
        game = arena(rows, more="act = 3", quality=f"[medium]\nbloom = {bloom}")
        return screen(game).pixels()[250:300, 100:300, 0].mean()

    assert redness(1.0) > redness(0.0) + 0.03
