#include "games/coins/course/blind_task.h"

#include <algorithm>

#include "games/coins/course/strip.h"
#include "games/coins/model/round.h"
#include "ui/widgets/label.h"

namespace kavics::coins {
namespace {

constexpr int kMostGiven = 16;
constexpr int kMostStarts = 8;
constexpr Key kMaybe = Key::text("maybe", Key::Role::start);
constexpr Key kGiven = Key::text("flips", Key::Role::start);
constexpr Key kMade = Key::number("made", Key::Role::start, 1, kMostGiven, 1);

}  // namespace

BlindTask::BlindTask(const Posing& posing, int most_coins, bool has_flips) : CoinsTask(posing, most_coins) {
  read_starts(posing.fields);
  if (has_flips) read_given(posing.fields);
}

void BlindTask::read_starts(Fields& fields) {
  const std::string text = kMaybe.read_text(fields);
  if (text.empty()) return;
  const std::vector<Coins> starts = read_list(text).value_or(Plan());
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
    given_ = read_list(text).value_or(Plan());
    if (given_.empty() || count_of(given_) > kMostGiven || std::ranges::count(given_, 0) > 0) {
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

std::optional<std::vector<Coins>> BlindTask::read_list(std::string_view text) const {
  std::vector<Coins> list;
  for (const std::string_view part : split(text, '-')) {
    const std::optional<Coins> coins = table().read(part);
    if (!coins) return std::nullopt;
    list.push_back(*coins);
  }
  return list;
}

std::string BlindTask::write_list(const std::vector<Coins>& list) const {
  std::string text;
  for (const Coins coins : list) text += concat({text.empty() ? "" : "-", table().write(coins)});
  return text;
}

Belief BlindTask::belief_of(const std::vector<Coins>& positions) const {
  Belief belief = 0;
  for (const Coins coins : positions) {
    if (table().is_won(coins)) return 0;
    belief |= knowledge_.only(coins);
  }
  return belief;
}

std::vector<Coins> BlindTask::patterns_in(Belief belief) const {
  std::vector<Coins> patterns = knowledge_.patterns();
  std::erase_if(patterns, [&](Coins pattern) { return (knowledge_.only(pattern) & belief) == 0; });
  return patterns;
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
    is_as_shown = is_as_shown || std::ranges::count(starts_, table().turned(story.start, steps)) > 0;
  if (!is_as_shown) story.start ^= table().all();
  replay_.emplace(table(), story);
  return count_of(story.flips());
}

std::vector<Button> BlindTask::buttons(const Ui& ui) const {
  if (!is_refuted_) return {};
  return {again_button(ui)};
}

std::string BlindTask::press(Ui& ui, std::string_view /*id*/) {
  is_refuted_ = false;
  replay_.reset();
  ui.focus("stage");
  return {};
}

void BlindTask::show_story(Ui& ui, Rect& stage, const Sequel& sequel) const {
  card(ui, stage, kFelt);
  Strip strip{.caption = ui.say("coins.task.start"),
              .patterns = starts_,
              .possible = at_start(),
              .flips = given_,
              .ticked = sequel.ticked,
              .slots = count_of(given_) + sequel.slots,
              .lit = replay_ ? replay_->flips_shown() : 0};
  strip.flips.insert(strip.flips.end(), sequel.flips.begin(), sequel.flips.end());
  if (sequel.is_tracked && !strip.flips.empty() && !replay_) {
    strip.caption = ui.say("coins.task.now");
    strip.patterns = knowledge_.patterns();
    strip.possible = left_after(sequel.flips);
  }
  const Rect room = inside_stage(stage);
  const Rect top = Rect{room}.cut_top(std::clamp(room.h * 0.19f, 56.f, 104.f));
  show_strip(ui, top, knowledge_, strip);
  stage.cut_top(top.h + (room.y - stage.y) / 2);
}

void BlindTask::show_replay(Ui& ui, Rect stage) {
  if (!replay_) return;
  const Font font = stage.w < kCompact ? kSmall : kStrong;
  const Rect line =
      stage.cut_top(font.line_height() * (stage.w < kTight ? 2 : 1)).inset(kSmallGap, 0).moved({0, kGap});
  const std::string narration = replay_->show(ui, stage);
  paragraph(ui, line, narration, font, kWhite, kCentre);
  ui.describe("coins/narration", Role::status, narration, line);
}

}  // namespace kavics::coins
