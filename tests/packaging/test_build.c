// Which Box2D the build chooses. The installations are stand-ins with only what it looks at.
#include "support/test.h"

static void write_in(const char *prefix, const char *name, const char *text) {
    g_autofree char *path = g_build_filename(prefix, name, NULL);
    test_write_file(path, text);
}

static void install_3(const char *prefix, const char *shape_field, const char *body_field) {
    g_autofree char *header = g_strdup_printf("typedef struct { int %s; } b2ShapeDef;\n"
                                              "typedef struct { int %s; } b2BodyDef;\n",
                                              shape_field, body_field);
    write_in(prefix, "include/box2d/box2d.h", header);
    write_in(prefix, "include/box2d/id.h", "");
    write_in(prefix, "lib/libbox2d.a", "");
}

static int install_all(void **unused G_GNUC_UNUSED) {
    install_3("3.0", "friction", "fixedRotation");
    install_3("3.1", "material", "fixedRotation");
    install_3("later", "material", "motionLocks");
    write_in("2.4", "include/box2d/b2_world.h", "");
    write_in("2.4", "lib/libbox2d.a", "");
    return 0;
}

// The compiler sees only the installations `first` and `second`. `prefix` may be NULL.
static ProcessResult choose(const char *prefix, const char *first, const char *second) {
    g_autofree char *prefix_is =
        g_strconcat("BOX2D_PREFIX=", prefix ? test_temp_path(prefix) : "", NULL);
    g_autofree char *flags =
        g_strdup_printf("CPPFLAGS=-nostdinc -isystem %s/include -isystem %s/include",
                        test_temp_path(first), test_temp_path(second));
    return test_spawn((const char *const[]){"make",
                                            "--eval=show: ; @echo version $(BOX2D) $(BOX2D_LIBS)",
                                            "show", prefix_is, flags, NULL});
}

TEST(version_3_1_is_taken_with_its_own_library) {
    for (int named = 0; named < 2; named++) {
        g_auto(ProcessResult) outcome =
            named ? choose("3.1", "3.0", "2.4") : choose(NULL, "3.1", "2.4");
        assert_contains(outcome.out, "version 3 ");
        assert_contains(outcome.out, "/3.1/lib/libbox2d.a");
        assert_null(strstr(outcome.err, "Box2D"));
    }
}

TEST(another_version_3_gives_way_to_2_4) {
    for (int i = 0; i < 4; i++) {
        const char *other = i % 2 ? "3.0" : "later";
        g_auto(ProcessResult) outcome =
            i < 2 ? choose(other, "none", "2.4") : choose(NULL, other, "2.4");
        assert_contains(outcome.out, "version 2.4 ");
        assert_contains(outcome.out, "/2.4/lib/libbox2d.a");
        assert_contains(outcome.err, "is not version 3.1");
    }
}

TEST(without_a_usable_version_the_build_says_which_are_needed) {
    const char *const installed[] = {"3.0", "later", "none"};
    for (size_t i = 0; i < G_N_ELEMENTS(installed); i++) {
        g_auto(ProcessResult) outcome = choose(NULL, installed[i], "none");
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, "needs Box2D 3.1");
        assert_contains(outcome.err, "or 2.4");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_3_1_is_taken_with_its_own_library),
        cmocka_unit_test(another_version_3_gives_way_to_2_4),
        cmocka_unit_test(without_a_usable_version_the_build_says_which_are_needed),
    };
    return cmocka_run_group_tests(tests, install_all, NULL);
}
