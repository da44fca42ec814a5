#include "games/coins/course/blind_task.h"

#include <algorithm>

#include "games/coins/view/glyphs.h"

namespace kavics::coins {
namespace {

constexpr int kMostGiven = 16;
constexpr int kMostStarts = 8;
constexpr Key kMaybe = Key::text("maybe", Key::Role::start);
constexpr Key kGiven = Key::text("flips", Key::Role::start);
constexpr Key kMade = Key::number("made", Key::Role::start, 1, kMostGiven, 1);

}  // namespace

BlindTask::BlindTask(const Posing& posing, int most_coins, bool has_flips)
    : Task(posing), knowledge_(read_table(posing.fields, most_coins)) {
  read_starts(posing.fields);
  if (has_flips) read_given(posing.fields);
}

void BlindTask::read_starts(Fields& fields) {
  const std::string text = kMaybe.read_text(fields);
  if (text.empty()) return;
  const std::vector<Coins> starts = read_list(text);
  if (belief_of(starts) == 0 || count_of(starts) > kMostStarts) {
    return fields.refuse(
        Phrase("coins.task.bad_maybe", {{"value", excerpt(text)}, {"n", table().n}, {"limit", kMostStarts}}));
  }
  starts_ = starts;
}

void BlindTask::read_given(Fields& fields) {
  const std::string text = kGiven.read_text(fields);
  if (text.empty()) {
    draw_given(kMade.read(fields));
  } else {
    given_ = read_list(text);
    if (given_.empty() || count_of(given_) > kMostGiven || holds(given_, 0)) {
      fields.refuse(Phrase("coins.task.bad_flips",
                           {{"value", excerpt(text)}, {"n", table().n}, {"limit", kMostGiven}}));
    }
  }
  if (left_after() != 0) return;
  const std::string said = text.empty() ? concat({"made=", count_of(given_)}) : "flips=" + excerpt(text);
  fields.refuse(Phrase("coins.task.already_won", {{"start", said}}));
}

// The beginning of a shortest sure plan, each flip turned some way. Where there is none, any flips.
void BlindTask::draw_given(int count) {
  Random random(seed());
  const Plan sure = knowledge_.sure_plan(at_start()).value_or(Plan());
  for (int i = 0; i < count; ++i) {
    given_.push_back(i < count_of(sure) ? table().turned(sure[i], random.below(table().n))
                                        : random.between(1, table().all()));
  }
}

void BlindTask::save_question(Link& link) const {
  save_table(table(), link);
  kMaybe.write_text(link, write_list(starts_));
  kGiven.write_text(link, write_list(given_));
}

std::vector<Coins> BlindTask::read_list(std::string_view text) const {
  std::vector<Coins> list;
  for (const std::string_view part : split(text, '-')) {
    const std::optional<Coins> coins = table().read(part);
    if (!coins) return {};
    list.push_back(*coins);
  }
  return list;
}

std::string BlindTask::write_list(const std::vector<Coins>& list) const {
  return join_each(list, "-", [this](Coins coins) { return table().write(coins); });
}

Belief BlindTask::belief_of(const std::vector<Coins>& positions) const {
  const auto is_won = [this](Coins coins) { return table().is_won(coins); };
  return std::ranges::any_of(positions, is_won) ? 0 : knowledge_.any_of(positions);
}

std::string BlindTask::number_flips(const Plan& flips) const {
  return join_each(flips, ", ", [this](Coins flip) {
    return join_each(table().corners_in(flip), "+", [](int i) { return concat({i + 1}); });
  });
}

Belief BlindTask::left_after(const Plan& more) const {
  return knowledge_.after(knowledge_.after(at_start(), given_), more);
}

int BlindTask::watch(const Plan& more, Belief to) {
  Plan plan = given_;
  plan.insert(plan.end(), more.begin(), more.end());
  Random random(seed());
  Story story = knowledge_.longest_game(plan, random, at_start(), to);
  // Swapping the faces changes nothing else, and the game should begin as one of the pictures does.
  bool is_as_shown = starts_.empty();
  for (int steps = 0; steps < table().n; ++steps)
    is_as_shown = is_as_shown || holds(starts_, table().turned(story.start, steps));
  if (!is_as_shown) story.start ^= table().all();
  replay_ = story;
  return count_of(story.flips());
}

std::vector<std::string> BlindTask::rules(const Catalogue& strings) const {
  std::vector<std::string> all = table_rules(strings, table());
  if (kind() != "plan") all.push_back(say(strings, "about"));
  return all;
}

Offers BlindTask::offers(const Catalogue& strings) const {
  return is_refuted_ ? Offers{again_offer(strings)} : Offers();
}

void BlindTask::try_again() {
  is_refuted_ = false;
  replay_.reset();
}

Strip BlindTask::strip(const Plan& more) const {
  Strip whole{.caption = "coins.task.start", .patterns = starts_, .flips = given_};
  whole.flips.insert(whole.flips.end(), more.begin(), more.end());
  return whole;
}

Scene BlindTask::replay_scene(const Plan& more) const {
  return CoinsScene{
      .table = table(), .doing = CoinsScene::Doing::replaying, .story = *replay_, .strip = strip(more)};
}

}  // namespace kavics::coins
