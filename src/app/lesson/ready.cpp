// A hand-in names only its lesson, so a released lesson must never change: tests/fixtures/lessons.txt pins
// them. The strings teacher.ready.<n>.* have the timings, which go by the items' numbers.
#include "app/lesson/ready.h"

namespace kavics::lesson {

std::vector<std::string_view> ready_items(int lesson) {
  static constexpr std::string_view kItems[kReadyLessons] = {
      "split/play?heaps=10&equal=yes&opponent=human\n"
      "ask:equal\n"
      "split/task?kind=move&heaps=6 heaps=5|6|8|9\n"
      "split/task?kind=prove&heaps=7\n"
      "split/task?kind=move&heaps=13 heaps=13|15|16\n"
      "note:board\n"
      "race/play?target=100&opponent=human\n"
      "race/task?kind=rung&target=100 target=70..130\n"
      "race/task?kind=win&target=100 target=67..120\n"
      "race/why?step=3\n"
      "fibonacci/task?kind=mark&upto=9 upto=9..12\n"
      "fibonacci/task?kind=form&pile=50 pile=43..88\n"
      "fibonacci/task?kind=win&pile=20 pile=17|19|20|25|27|28\n"
      "ask:secret",

      "queen/play?from=11-15&opponent=human\n"
      "queen/task?kind=move&from=2-4 from=2-4..6|4..6-2\n"
      "queen/task?kind=mark&upto=7 upto=7..9\n"
      "queen/why?step=1\n"
      "queen/task?kind=pair&n=5 n=5..7\n"
      "queen/task?kind=win&from=11-15 from=10..12-14..16",

      "trick/play",

      "dobble/play",
  };
  return split(kItems[lesson - 1], '\n');
}

}  // namespace kavics::lesson
