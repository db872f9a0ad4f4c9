// The index must find the same items as a search of the whole array, in the same order.
#include "base/spatial_index.h"
#include "support/test.h"

// Sizes run from a fraction of a bucket to more than the extent, and some boxes lie outside it.
static Box random_box(GRand *random, Box extent) {
    Vec corner = vec(g_rand_double_range(random, extent.min.x - 20, extent.max.x + 20),
                     g_rand_double_range(random, extent.min.y - 20, extent.max.y + 20));
    double largest = 1 << g_rand_int_range(random, 0, 10);
    Vec size =
        vec(g_rand_double_range(random, 0, largest), g_rand_double_range(random, 0, largest));
    return box_around(corner, size);
}

static void check_query(const SpatialIndex *index, Box query) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    spatial_index_find(index, query, found);
    guint count = 0;
    for (guint i = 0; i < index->items->len; i++) {
        if (box_overlaps(g_array_index(index->items, Box, i), query)) {
            assert_true(count < found->len);
            assert_int_equal(g_array_index(found, guint, count++), i);
        }
    }
    assert_int_equal(found->len, count);
}

TEST(narrow_and_wide_queries_find_each_overlapping_item_once_and_in_order) {
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    const Box extent = {{-10, 0}, {300, 80}};
    for (int count = 0; count < 2000; count = 3 * count + 1) {
        g_autoptr(GArray) boxes = g_array_new(false, false, sizeof(Box));
        for (int i = 0; i < count; i++) {
            Box box = random_box(random, extent);
            g_array_append_val(boxes, box);
        }
        SpatialIndex index = spatial_index_create(boxes, 0, extent, 8);
        for (int i = 0; i < 200; i++) {
            check_query(&index, random_box(random, extent));
        }
        spatial_index_clear(&index);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(narrow_and_wide_queries_find_each_overlapping_item_once_and_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
