// A hand-in names only its lesson, so a released lesson must never change: tests/fixtures/lessons.txt pins
// them, and so the levels that they use. The strings teacher.ready.<n>.* have the timings, which go by the
// items' numbers.
#include "app/lesson/ready.h"

namespace kavics::lesson {

std::vector<std::string_view> ready_items(int lesson) {
  static constexpr std::string_view kItems[kReadyLessons] = {
      "split/play?heaps=10&equal=yes&opponent=human\n"
      "ask:equal\n"
      "split/task?kind=move&heaps=6 heaps=5|6|8|9\n"
      "split/task?kind=prove&heaps=7&seed=1\n"
      "note:board\n"
      "split/task?kind=move&heaps=13 heaps=13|15|16\n"
      "race/play?target=100&opponent=human\n"
      "race/task?kind=rung&target=100 target=70..130\n"
      "race/task?kind=win&target=100 target=67..120\n"
      "race/why?step=3\n"
      "fibonacci/task?kind=mark&upto=9 upto=9..12\n"
      "fibonacci/task?kind=form&pile=50 pile=43|46|48|50|51|53\n"
      "fibonacci/task?kind=win&pile=20 pile=17|19|20|25|27|28\n"
      "ask:secret",

      "queen/play?from=11-15&opponent=human\n"
      "queen/task?kind=move&from=2-4 from=2-4..6|4..6-2\n"
      "queen/task?kind=mark&upto=7 upto=7..9\n"
      "queen/task?kind=pair&n=5 n=5..7\n"
      "queen/task?kind=win&from=11-15 from=10..12-14..16\n"
      "queen/why?step=5\n"
      "triangle/task?kind=fold&sort=plain\n"
      "triangle/task?kind=keep&share=0.55&sides=5-5-7 sides=5-5-6..8\n"
      "triangle/task?kind=balance&sides=9-x-16 sides=9-x-16|8-x-18|16-x-25|12-x-27\n"
      "triangle/why?step=6\n"
      "ask:golden\n"
      "note:home\n"
      "coins/task?kind=plan&maybe=0101&most=1 maybe=0101|1010\n"
      "coins/task?kind=plan&maybe=0011&most=2&track=1 maybe=0011|0110|1100|1001\n"
      "coins/task?kind=plan&seed=1",

      "note:watch\n"
      "ask:guess\n"
      "trick/why?step=1\n"
      "trick/why?step=2\n"
      "trick/task?kind=order&cards=3&suits=one\n"
      "trick/task?kind=order&cards=3&suits=mixed\n"
      "trick/task?kind=name&method=1&wrap=no\n"
      "trick/task?kind=name&method=1&wrap=yes\n"
      "trick/task?kind=lay&method=1&wrap=no\n"
      "trick/task?kind=lay&method=1&wrap=yes\n"
      "note:perform\n"
      "ask:six",

      "dobble/play?symbols=4&players=2\n"
      "ask:rule\n"
      "dobble/task?kind=break&symbols=3&cards=5\n"
      "dobble/task?kind=missing&symbols=3&lost=1\n"
      "dobble/task?kind=finish&symbols=3&given=3\n"
      "dobble/why?step=1\n"
      "dobble/task?kind=most&symbols=4 symbols=4|5\n"
      "note:board\n"
      "dobble/why?step=3\n"
      "dobble/task?kind=cross&symbols=6&parallel=0\n"
      "dobble/task?kind=cross&symbols=6&parallel=1\n"
      "ask:shop",

      "coins/path?level=12\n"
      "coins/path?level=13\n"
      "coins/path?level=16\n"
      "coins/path?level=20\n"
      "coins/path?level=21\n"
      "ask:opposite\n"
      "coins/path?level=24\n"
      "coins/path?level=25\n"
      "coins/path?level=26\n"
      "coins/path?level=29\n"
      "coins/path?level=33\n"
      "coins/path?level=34\n"
      "note:perform\n"
      "ask:sure",

      "nim/play?heaps=2-3-4&opponent=human\n"
      "nim/path?level=11\n"
      "nim/path?level=14\n"
      "nim/path?level=15\n"
      "nim/path?level=18\n"
      "ask:twins\n"
      "nim/path?level=16\n"
      "nim/path?level=19\n"
      "nim/why?step=3\n"
      "nim/path?level=20\n"
      "nim/path?level=4\n"
      "nim/path?level=21\n"
      "nim/play?heaps=3-5-7&opponent=human\n"
      "ask:blocks",

      "queen/path?level=1\n"
      "queen/path?level=17\n"
      "queen/path?level=24\n"
      "queen/path?level=41\n"
      "note:invent\n"
      "queen/make?steps=2-1\n"
      "queen/task?kind=mark&piece=king&upto=5\n"
      "note:guess\n"
      "queen/explore?tool=guess&piece=king&typed=x%3Dy\n"
      "ask:law\n"
      "queen/path?level=44\n"
      "queen/path?level=48\n"
      "queen/path?level=49\n"
      "ask:proof",
  };
  return split(kItems[lesson - 1], '\n');
}

}  // namespace kavics::lesson
