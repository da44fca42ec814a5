#include "games/coins/course/possible_task.h"

#include <algorithm>

#include "games/coins/view/felt.h"
#include "games/coins/view/glyphs.h"

namespace kavics::coins {
namespace {

// Seven coins have too many patterns to tell apart on a phone.
constexpr int kMostCoinsToMark = 6;
constexpr std::string_view kNoMarks = "none";
constexpr float kWidestChoice = 250;

// `count` squares, as large as fit, in rows that are each centred.
std::vector<Rect> squares_in(Rect room, int count) {
  float size = 0;
  int across = 1;
  for (int columns = 1; columns <= count; ++columns) {
    const int lines = (count + columns - 1) / columns;
    const float fits = std::min({room.w / columns, room.h / lines, kWidestChoice});
    if (fits < size) continue;
    size = fits;
    across = columns;
  }
  const int rows = (count + across - 1) / across;
  std::vector<Rect> squares;
  for (int row = 0; row < rows; ++row) {
    const int here = std::min(across, count - row * across);
    const Rect line = Rect::around(room.centre(), here * size, rows * size).row(row, rows, 0);
    for (int i = 0; i < here; ++i) squares.push_back(line.column(i, here, 0));
  }
  return squares;
}

}  // namespace

PossibleTask::PossibleTask(const Posing& posing) : BlindTask(posing, kMostCoinsToMark, true) {}

std::string PossibleTask::names(const Ui& ui, const std::vector<Coins>& patterns) const {
  std::vector<std::string> all(patterns.size());
  std::ranges::transform(patterns, all.begin(), [&](Coins each) { return pattern_name(ui, table(), each); });
  return join(all, "; ");
}

std::string PossibleTask::answer(const Ui& ui) const {
  return say(ui, "answer", {{"patterns", names(ui, patterns_in(left_after()))}});
}

std::string PossibleTask::name_of(const Ui& ui, std::string_view action) const {
  return names(ui, patterns_in(belief_of(read_list(action).value_or(Plan()))));
}

std::vector<Coins> PossibleTask::origins() const {
  std::vector<Coins> all;
  for (int steps = 0; steps < table().n; ++steps) {
    const Coins before = table().pattern_of(table().turned(fault_, steps) ^ given_.back());
    if (std::ranges::count(all, before) == 0) all.push_back(before);
  }
  return all;
}

std::string PossibleTask::feedback(const Ui& ui) const {
  if (is_solved()) return answer(ui);
  if (!is_refuted_) return {};
  const std::string_view fault = replay_ ? "missed" : origins() == Plan{0} ? "from_win" : "ruled_out";
  return say(ui, fault, {{"pattern", names(ui, {fault_})}});
}

Result<Task::Mark> PossibleTask::act(std::string_view action) {
  const Belief marked = belief_of(read_list(action).value_or(Plan()));
  if (marked == 0) return unknown(action);
  marked_ = checked_ = marked;
  replay_.reset();
  const Belief left = left_after();
  is_refuted_ = marked != left;
  if (!is_refuted_) return Mark::right;

  const Belief missed = left & ~marked;
  fault_ = patterns_in(missed != 0 ? missed : marked & ~left).front();
  if (missed != 0) watch({}, knowledge_.only(fault_));
  return Mark::wrong;
}

std::string PossibleTask::draft() const {
  if (marked_ == checked_) return {};
  return marked_ == 0 ? std::string(kNoMarks) : write_list(patterns_in(marked_));
}

bool PossibleTask::restore_draft(std::string_view text) {
  marked_ = belief_of(read_list(text).value_or(Plan()));
  is_refuted_ = false;
  replay_.reset();
  return marked_ != 0 || text == kNoMarks;
}

std::string PossibleTask::show(Ui& ui, Rect stage, int /*hint*/) {
  show_story(ui, stage, {});
  if (replay_) {
    show_replay(ui, stage);
    return {};
  }
  const Ui::Group group(ui, {"stage", Role::group, say(ui, "title"), stage});
  Rect room = inside_stage(stage);
  if (is_refuted_) {
    show_origins(ui, room);
    return {};
  }
  const Rect controls = room.cut_bottom(kButtonHeight, 2);
  show_choices(ui, room);
  const bool is_checked = !is_solved() && gold_button(ui, controls, check_button(ui, marked_ != 0));
  return is_checked ? write_list(patterns_in(marked_)) : "";
}

void PossibleTask::show_choices(Ui& ui, Rect room) {
  const Ui::Group group(ui, {"coins/patterns", Role::board, ui.say("coins.patterns"), room});
  const std::vector<Coins>& patterns = knowledge_.patterns();
  const std::vector<Rect> places = squares_in(room, count_of(patterns));
  for (size_t i = 0; i < patterns.size(); ++i) {
    const Belief bit = knowledge_.only(patterns[i]);
    const bool is_marked = (marked_ & bit) != 0;
    const Rect place = places[i].inset(places[i].w * 0.03f);
    ui.paint.fill(place, is_marked ? kGold.faded(0.25f) : kWhite.faded(0.07f), kButtonRadius);
    TableView(ui, place.inset(place.w * 0.03f), table()).draw({patterns[i]});
    if (is_marked) {
      const float radius = std::min(place.w * 0.14f, kGap + 2);
      const Point badge = place.at(1, 0) + Point{-radius, radius};
      ui.paint.stroke(place, kGold, kButtonRadius, 3);
      ui.paint.disc(badge, radius, kGold);
      icon(ui, Icon::check, badge, radius * 1.35f, kNavy);
    } else if (is_solved()) {
      ui.paint.line(place.at(0.12f, 0.88f), place.at(0.88f, 0.12f), kRust, 5);
    }
    if (ui.add({.id = concat({"coins/pattern/", table().write(patterns[i])}),
                .role = Role::toggle,
                .label = names(ui, {patterns[i]}),
                .rect = places[i],
                .on = is_marked,
                .disabled = is_solved()})) {
      marked_ ^= bit;
    }
  }
}

// One flip back from the pattern at fault, everything is struck out.
void PossibleTask::show_origins(Ui& ui, Rect room) const {
  const std::vector<Coins> before = origins();
  ui.describe("coins/origins", Role::image, say(ui, "origins", {{"patterns", names(ui, before)}}), room);
  const std::vector<Rect> places = squares_in(room.column(0, 3, 0), count_of(before));
  for (size_t i = 0; i < before.size(); ++i) {
    TableView(ui, places[i], table()).draw({before[i]});
    ui.paint.line(places[i].at(0.12f, 0.88f), places[i].at(0.88f, 0.12f), kRust, 5);
  }
  const Rect middle = room.column(1, 3, 0).square();
  draw_flip(ui, Rect::around(middle.at(0.5f, 0.25f), middle.w * 0.2f), table(), given_.back());
  ui.paint.arrow(middle.at(0.15f, 0.55f), middle.at(0.85f, 0.55f), kMist, 4);
  TableView(ui, room.column(2, 3, 0).square(), table()).draw({fault_});
}

}  // namespace kavics::coins
