#include "games/dobble/view/explore_build.h"

#include "games/dobble/course/deck_task.h"
#include "games/dobble/model/number_list.h"

namespace kavics::dobble {

Building::Building(Fields& fields, bool is_open) {
  // A larger size belongs to the other topics.
  const int asked = is_open ? kSize.within(kLeast, kSize.most).usually(kUsual).read(fields) : kUsual;
  if (asked <= kMost) size_ = asked;
  for (int size = kLeast; size <= kMost; ++size) {
    const bool is_shown = is_open && size == size_ && kBuiltPlaces.is_in(fields);
    const Key& key = is_shown ? kBuiltPlaces : kKeptPlaces[size - kLeast];
    const std::vector<int> places = read_numbers(fields, key, 0, full_count(size));
    if (count_of(places) > size * full_count(size))
      fields.refuse(
          Phrase("dobble.topic.build.too_many", {{"key", key.name}, {"most", size * full_count(size)}}));
    builders_.emplace_back(size, Deck()).set_places(places);
  }
}

void Building::save(Link& link, bool is_open) const {
  for (int size = kLeast; size <= kMost; ++size)
    write_numbers(link, is_open && size == size_ ? kBuiltPlaces : kKeptPlaces[size - kLeast],
                  builders_[size - kLeast].places());
}

std::string Building::figure(Ui& ui, Rect stage) {
  const DeckStage table(ui, stage, "finish", size_);
  const Action action = builder().show(ui, stage, table.gallery, true);
  if (!action.text.empty()) builder().take_edit(action.text);
  if (const auto clash = builder().clash()) return say_clash(ui, builder().cards(), *clash);
  const int pairs = full_count(size_) * (full_count(size_) - 1) / 2;
  if (builder().is_full()) return ui.say("dobble.task.finish.right", {{"pairs", pairs}});
  return ui.say("dobble.topic.build.fitting", {{"fitting", builder().count_fitting()}, {"pairs", pairs}});
}

void Building::controls(Ui& ui, Flow& flow) {
  if (flow.choose_among("size", ui.say("dobble.size"), std::array{kLeast, 3, 4, kMost}, size_))
    cleared_.clear();
  const std::vector<int> places = builder().places();
  if (!places.empty()) cleared_.clear();
  if (!cleared_.empty()) {
    if (flow.button({"restore", ui.say("dobble.topic.build.restore")})) builder().set_places(cleared_);
  } else if (flow.button({.id = "clear", .label = ui.say("dobble.clear"), .enabled = !places.empty()})) {
    cleared_ = places;
    builder().set_places({});
  }
}

}  // namespace kavics::dobble
