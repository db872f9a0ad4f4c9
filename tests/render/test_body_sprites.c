// Entities and rigid bodies on the screen.
#include "render/collider_overlay.h"
#include "sim/appearance.h"
#include "support/sim_run.h"
#include "support/view_fixture.h"

static const char *const sections[] = {"[crate a]\nat = 6 1\n",
                                       "[crate a]\nat = 6 1\nmass = 5\n",
                                       "[boulder a]\nat = 6 2\n",
                                       "[boulder a]\nat = 6 2\nradius = 1\n",
                                       "[seesaw a]\nat = 6 2\n",
                                       "[bridge a]\nfrom = 4 3\nto = 9 3\n",
                                       "[swing a]\nat = 6 8\n",
                                       "[wheel a]\nat = 6 4\n",
                                       "[wheel a]\nat = 6 4\nspeed = 90\n",
                                       ""};

static Level *yard(const char *theme, const char *section) {
    return sim_run_level("theme = %s\nbackdrop = none\n%s[map]\n.P..........\n############\n",
                         theme, section);
}

static guint still_picture(ViewFixture *fixture, const Level *level) {
    assert_true(view_set_level(fixture->view, level, NULL));
    view_draw_region(fixture->view, (Box){{0, 0}, {12, 9}}, (SDL_Rect){0, 0, 192, 144});
    assert_true(view_set_level(fixture->view, fixture->level, NULL));
    return view_fixture_hash(fixture);
}

TEST(each_body_has_its_own_picture_in_each_theme) {
    const char *const themes[] = {"meadow", "cavern", "summit", "workshop"};
    Feel feel = feel_default();
    g_autoptr(ViewFixture) fixture =
        view_fixture_create(NULL, 192, 144, view_fixture_floor(12, 9, 2), &feel);
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING); // as for a sprite that no sheet has
    for (size_t theme = 0; theme < G_N_ELEMENTS(themes); theme++) {
        guint hashes[G_N_ELEMENTS(sections)];
        for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
            g_autoptr(Level) level = yard(themes[theme], sections[i]);
            hashes[i] = still_picture(fixture, level);
            for (size_t other = 0; other < i; other++) {
                assert_int_not_equal(hashes[i], hashes[other]);
            }
        }
    }
}

TEST(a_body_is_posed_between_ticks) {
    g_autoptr(Level) level = yard("meadow", "[wheel a]\nat = 6 4\nspeed = 90\n");
    Feel feel = feel_default();
    g_autoptr(Sim) sim = sim_create(level, &feel);
    for (int tick = 0; tick < 30; tick++) {
        sim_tick(sim, (ControlIntent){0});
    }
    Vec before = appearance_body_pose(level, sim, 0, 0).rotation;
    Vec halfway = appearance_body_pose(level, sim, 0, 0.5).rotation;
    assert_near(asin(vec_cross(before, halfway)), G_PI / 4 / feel.time_tick_rate, 1e-4);
}

static void count_circle(const void *circles, const Vec *points G_GNUC_UNUSED, int count,
                         OutlineKind kind) {
    **(int *const *)circles += count == OUTLINE_MAX_POINTS && kind == OUTLINE_SOLID;
}

TEST(the_overlay_outlines_only_the_bodies_in_its_region) {
    g_autoptr(Level) level = yard("meadow", "[boulder a]\nat = 4 2\n[boulder b]\nat = 10 2\n");
    int count = 0, *circles = &count;
    collider_overlay_draw(&(ColliderOverlay){.level = level,
                                             .region = {{0, 0}, {6, 6}},
                                             .draw_line = count_circle,
                                             .context = &circles});
    assert_int_equal(count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_body_has_its_own_picture_in_each_theme),
        cmocka_unit_test(a_body_is_posed_between_ticks),
        cmocka_unit_test(the_overlay_outlines_only_the_bodies_in_its_region),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
