#include "games/coins/course/blind_task.h"
#include "games/coins/course/course.h"
#include "games/coins/view/glyphs.h"
#include "ui/widgets/panel.h"

namespace kavics::coins {
namespace {

// Seven coins have too many patterns to tell apart on a phone.
constexpr int kMostCoinsToMark = 6;
constexpr std::string_view kNoMarks = "none";
constexpr float kWidestChoice = 250;

std::vector<Rect> squares_in(Rect room, int count) {
  std::vector<Rect> squares = cells_in(room, count);
  for (Rect& cell : squares) cell = Rect::around(cell.centre(), std::min(cell.shorter(), kWidestChoice) / 2);
  return squares;
}

// Every pattern, to mark. A tap is an edit that names one.
struct MarkingScene {
  Action show(Ui& ui, Rect room) const {
    const Stage stage(ui, room, ui.say("coins.task.possible.title"), kFelt);
    show_strip(ui, room, table, strip);
    if (fault) {
      show_origins(ui, room);
      return {};
    }
    const Ui::Group board(ui, {"coins/patterns", Role::board, ui.say("coins.patterns"), room});
    const std::vector<Rect> places = squares_in(room, count_of(patterns));
    Action action;
    for (size_t i = 0; i < patterns.size(); ++i) {
      if (show_choice(ui, places[i], patterns[i])) action = Action::edit(table.write(patterns[i]));
    }
    return action;
  }

  bool show_choice(Ui& ui, Rect cell, Coins pattern) const {
    const bool is_marked = holds(marked, pattern);
    const Rect place = cell.inset(cell.w * 0.03f);
    ui.paint.fill(place, is_marked ? kGold.faded(0.25f) : kWhite.faded(0.07f), kButtonRadius);
    const TableView view(ui, place.inset(place.w * 0.03f), table);
    view.draw({pattern});
    if (strip.lit > 0) {
      view.halo(strip.flips[strip.lit - 1], kTeal);
      view.turn_arrow(-kPi * 0.65f, kPi * 0.3f, kGold);
    }
    if (holds(answer, pattern)) point_at_tile(ui, place.inset(kSmallGap));
    if (is_marked) {
      const float radius = std::min(place.w * 0.14f, kGap + 2);
      const Point badge = place.at(1, 0) + Point{-radius, radius};
      ui.paint.stroke(place, kGold, kButtonRadius, 3);
      ui.paint.disc(badge, radius, kGold);
      icon(ui, Icon::check, badge, radius * 1.35f, kNavy);
    } else if (is_solved) {
      strike_out(ui, place, kRust, 5);
    }
    return static_cast<bool>(ui.add({.id = concat({"coins/pattern/", table.write(pattern)}),
                                     .role = Role::toggle,
                                     .label = pattern_name(ui, table, pattern),
                                     .rect = cell,
                                     .on = is_marked,
                                     .disabled = is_solved}));
  }

  // One flip back from the pattern at fault, everything is struck out.
  void show_origins(Ui& ui, Rect room) const {
    ui.describe("coins/origins", Role::image,
                ui.say("coins.task.possible.origins", {{"patterns", pattern_names(ui, table, patterns)}}),
                room);
    const std::vector<Rect> places = squares_in(room.column(0, 3, 0), count_of(patterns));
    for (size_t i = 0; i < patterns.size(); ++i) {
      TableView(ui, places[i], table).draw({patterns[i]});
      strike_out(ui, places[i], kRust, 5);
    }
    const Rect middle = room.column(1, 3, 0).square();
    draw_flip(ui, Rect::around(middle.at(0.5f, 0.25f), middle.w * 0.2f), table, strip.flips.back());
    ui.paint.arrow(middle.at(0.15f, 0.55f), middle.at(0.85f, 0.55f), kMist, 4);
    TableView(ui, room.column(2, 3, 0).square(), table).draw({*fault});
  }

  Table table;
  Strip strip;
  // With a fault, those that it can have come from.
  std::vector<Coins> patterns;
  std::vector<Coins> marked;
  bool is_solved = false;
  std::optional<Coins> fault;
  // What the last hint shows.
  std::vector<Coins> answer;
};

// Mark the patterns that can be on the table after some flips that did not win. The action is a position of
// each, joined by dashes.
class PossibleTask final : public BlindTask {
 public:
  explicit PossibleTask(const Posing& posing) : BlindTask(posing, kMostCoinsToMark, true) {}

 private:
  Actions solution() const override { return {write_list(patterns_in(left_after()))}; }
  std::string question(const Catalogue& strings) const override {
    return say(strings, "ask", {{"count", count_of(given_)}});
  }
  Printing on_paper() const override {
    const float rows = std::ceil(count_of(knowledge_.patterns()) / 4.f);
    return {{460, kPrintedStrip + rows * 120 + kPadding}, 0};
  }
  void change(std::string_view pattern) override { marked_ ^= knowledge_.only(*table().read(pattern)); }

  Scene scene() const override {
    if (replay_) return replay_scene({});
    if (is_refuted_)
      return MarkingScene{.table = table(), .strip = strip({}), .patterns = origins(), .fault = fault_};
    MarkingScene marking{table(), strip({}), knowledge_.patterns(), patterns_in(marked_), is_solved()};
    // The first hint lays the first flip on every pattern.
    marking.strip.lit = hint_step() == 1 ? 1 : 0;
    if (hint_step() > 1) marking.answer = patterns_in(left_after());
    return marking;
  }

  Offers offers(const Catalogue& strings) const override {
    return is_refuted_ ? BlindTask::offers(strings)
                       : Offers{check_offer(strings, write_list(patterns_in(marked_)))};
  }

  std::string answer(const Catalogue& strings) const override {
    return say(strings, "answer", {{"patterns", pattern_names(strings, table(), patterns_in(left_after()))}});
  }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return pattern_names(strings, table(), patterns_in(belief_of(read_list(action))));
  }

  // What the last flip can have turned into the pattern at fault, won or not.
  std::vector<Coins> origins() const { return table().outcomes(fault_, given_.back()); }

  std::string feedback(const Catalogue& strings) const override {
    if (is_solved()) return answer(strings);
    if (!is_refuted_) return {};
    const std::string_view fault = replay_ ? "missed" : origins() == Plan{0} ? "from_win" : "ruled_out";
    return say(strings, fault, {{"pattern", pattern_names(strings, table(), {fault_})}});
  }

  Result<Mark> mark(std::string_view action) override {
    const Belief marked = belief_of(read_list(action));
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

  std::string draft() const override {
    if (marked_ == checked_) return {};
    return marked_ == 0 ? std::string(kNoMarks) : write_list(patterns_in(marked_));
  }

  bool restore_draft(std::string_view text) override {
    marked_ = belief_of(read_list(text));
    try_again();
    return marked_ != 0 || text == kNoMarks;
  }

  Belief marked_ = 0;
  Belief checked_ = 0;
  // The pattern that the last answer had wrong.
  Coins fault_ = 0;
};

}  // namespace

std::unique_ptr<Task> pose_possible(const Posing& posing) { return std::make_unique<PossibleTask>(posing); }

}  // namespace kavics::coins
