// Which signs show, and where their text goes.
#include "game/hud/hero_keys.h"
#include "game/hud/sign_placement.h"
#include "sim/hazards.h"
#include "support/sim_run.h"

enum { WIDTH = 40, HEIGHT = 22 };

static const Sign *first_sign(const Level *level) {
    for (guint i = 0;; i++) {
        if (sign_of(level_entity(level, i))) {
            return sign_of(level_entity(level, i));
        }
    }
}

TEST(test_a_sign_shows_only_if_the_hero_has_its_move) {
    const struct {
        const char *lines, *feel;
        bool shows;
    } cases[] = {{"text = {jump} to jump", "default", true},
                 {"text = {Dash} to dash", "default", false},
                 {"text = {Dash} to dash", "explorer", true},
                 {"text = Hold {grab}", "explorer", false},
                 {"text = Hold {grab}\nneeds = None", "explorer", true},
                 {"text = {jump} again\nneeds = Air_Jump", "explorer", false},
                 {"text = {jump} again\nneeds = wall_jump", "explorer", true}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Level) level =
            sim_run_level("[sign a]\nat = 1 1\n%s\n[map]\nP..\n###\n", cases[i].lines);
        Feel feel = sim_run_shipped_feel(cases[i].feel);
        g_autoptr(Sim) sim = sim_create(level, &feel);
        assert_int_equal(hero_keys_can_follow_sign(sim, first_sign(level)), cases[i].shows);
    }
    const char *path = test_write_file(
        "typo.txt", "[sign a]\nat = 1 1\ntext = Hi\nneeds = wal_jump\n[map]\nP..\n###\n");
    test_assert_refused(test_run_feelkit("check", path), "needs should be none, or a move");
}

// A floor with spikes scattered above it, and an enemy that walks past the sign.
static Level *random_level(GRand *random) {
    g_autoptr(GString) map = g_string_new(NULL);
    for (int y = HEIGHT - 1; y >= 0; y--) {
        for (int x = 0; x < WIDTH; x++) {
            int air = y > 6 && g_rand_int_range(random, 0, 60) == 0 ? '^' : '.';
            g_string_append_c(map, (char)(y < 1     ? '#'
                                          : y > 1   ? air
                                          : x == 16 ? 'P'
                                          : x == 30 ? 'E'
                                                    : '.'));
        }
        g_string_append_c(map, '\n');
    }
    return sim_run_level("[sign a]\nat = 20 1\ntext = Hi\n[map]\n%s", map->str);
}

TEST(test_the_text_covers_no_hazard_and_never_the_hero) {
    const Box screen = {{0, 0}, {WIDTH, HEIGHT}};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int shown = 0, moves = 0;
    for (int trial = 0; trial < 10; trial++) {
        g_autoptr(Level) level = random_level(random);
        Feel feel = sim_run_feel("jump.height=%d", 3 + trial / 2);
        g_autoptr(Sim) sim = sim_create(level, &feel);
        SignPlacement placement = {0};
        for (int tick = 0; tick < 120; tick++) {
            sim_tick(sim, (ControlIntent){.x = tick < 60 ? 1 : -1, .jump = tick % 50 < 30});
            Vec before = placement.offset;
            if (tick == 100) {
                sim_place(sim, vec_add(first_sign(level)->at, before)); // into the text
            }
            Box box;
            if (sign_placement_find(&placement, sim, first_sign(level), vec(10, 1.7), screen,
                                    &box)) {
                g_autoptr(GArray) covered = hazards_find(sim, box);
                assert_int_equal(covered->len, 0);
                assert_false(box_overlaps(
                    box, box_standing(sim_state(sim)->position, sim_state(sim)->size)));
                assert_true(box_contains(box_grow(screen, 1e-9), box));
                shown++;
                moves += tick > 0 && !vec_equal(before, placement.offset);
            }
        }
    }
    assert_int_equal(shown, 1200);
    assert_in_range(moves, 10, shown / 20); // it makes way, and otherwise stays put
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_sign_shows_only_if_the_hero_has_its_move),
        cmocka_unit_test(test_the_text_covers_no_hazard_and_never_the_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
