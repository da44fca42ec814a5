#include "games/queen/course/course.h"
#include "games/queen/model/rules.h"
#include "games/queen/view/pad.h"
#include "games/queen/view/rule.h"

namespace kavics::queen {
namespace {

// The steps of one piece that makes the map.
constexpr Key kWantedMap = Key::text("map", Key::Role::start, "1-2.2-1");
constexpr int kLeastPad = 4;
// The map is this many pads wide, so that its pattern repeats.
constexpr int kPadsAcross = 3;

// An action has no dots, so its steps are joined by underscores.
std::string with_joint(std::string_view steps, char from, char to) {
  std::string text(steps);
  std::ranges::replace(text, from, to);
  return text;
}

std::string action_for(const Steps& steps) { return with_joint(write_steps(steps), '.', '_'); }

struct PieceScene {
  Action show(Ui& ui, Rect stage) const;
  int side() const { return wanted->side(); }
  Rect square_in(Rect map, Square square) const {
    return map.column(square.x, side(), 0).row(side() - 1 - square.y, side(), 0);
  }
  void draw_map(Ui& ui, Rect rect, const Outlook& outlook, std::string_view id) const;

  const Outlook* wanted = nullptr;
  const Outlook* made = nullptr;
  StepPad pad;
  // The nearest square where the maps differ, while it is pointed at.
  std::optional<Square> pointed;
  bool is_same = false;
};

// A ring marks gold that is missing, and a dot gold that is too much.
void PieceScene::draw_map(Ui& ui, Rect rect, const Outlook& outlook, std::string_view id) const {
  constexpr float kAxis = 16;
  const Rect map = Rect{rect.x + kAxis, rect.y, rect.w - kAxis, rect.h - kAxis}.inset(5);
  const float cell = map.w / side();
  const bool is_goal = &outlook == wanted;
  ui.paint.fill(rect.inset(-3), is_goal || is_same ? kGold : kMist, 13);
  ui.paint.fill(rect, ui.on_paper ? kWhite : kMapGround, 10);
  const Colour ink = ui.on_paper ? kNavy : kMist;
  const int stride = static_cast<int>(std::ceil((kAxis + 4) / std::max(cell, 1.f)));
  for (int number = 0; number < side(); number += stride) {
    const Point at = square_in(map, {number, number}).centre();
    ui.paint.text({at.x, map.bottom() + 10}, concat({number}), kSmall, ink);
    ui.paint.text({map.x - 10, at.y}, concat({number}), kSmall, ink);
  }
  std::vector<std::string> names;
  for (const Square square : squares_of(side())) {
    const bool is_gold = outlook.is_winning(square);
    const Rect tile = square_in(map, square).inset(cell * 0.04f);
    ui.paint.fill(tile, is_gold ? kGold : kSlate.faded(0.2f), cell * 0.12f);
    if (is_gold && std::max(square.x, square.y) < 2 * pad.side) names.push_back(square_name(ui, square));
    if (is_gold == wanted->is_winning(square) || pad.steps.empty()) continue;
    is_gold ? ui.paint.disc(tile.centre(), cell * 0.17f, kRust)
            : ui.paint.ring(tile.centre(), cell * 0.24f, kGold, 1.5f);
  }
  if (pointed) ui.paint.stroke(square_in(map, *pointed).inset(-2), kBrightPlayers[0], 5, 4);
  ui.describe(
      id, Role::image,
      ui.say(is_goal ? "queen.task.piece.wanted" : "queen.task.piece.made", {{"squares", join(names, ", ")}}),
      rect);
}

Action PieceScene::show(Ui& ui, Rect stage) const {
  constexpr float kSign = 34;
  const Ui::Group group(ui, {"stage", Role::group, ui.say("queen.task.piece.title"), stage});
  Rect maps = stage.inset(4);
  const float least_pad = pad.side * kTouchSize;
  const float beside = (maps.w - least_pad - kGap - kSign) / 2;
  const float above = std::min((maps.w - kSign) / 2, maps.h - least_pad - kGap);
  Rect pad_place;
  if (ui.on_paper) {
    pad_place = maps.cut_right(maps.w * 0.4f, kGap).square();
  } else if (beside > above) {
    pad_place = maps.cut_right(least_pad, kGap).square();
  } else {
    const float pad_side = std::min({maps.h - above - kGap, maps.w, 1.6f * least_pad});
    maps = Rect::around(maps.centre(), maps.w, above + kGap + pad_side);
    pad_place = maps.cut_bottom(pad_side, kGap).square();
  }
  if (ui.on_paper) {
    draw_map(ui, maps.square(), *wanted, "map/wanted");
  } else {
    const float side = std::min((maps.w - kSign) / 2, maps.h);
    maps = Rect::around(maps.centre(), 2 * side + kSign, side);
    draw_map(ui, maps.cut_left(side), *wanted, "map/wanted");
    draw_map(ui, maps.cut_right(side), *made, "map/made");
    const Colour colour = is_same ? kGold : ui.theme.chalk;
    for (const float line : {-4.f, 4.f})
      ui.paint.line(maps.centre() + Point{-8, line}, maps.centre() + Point{8, line}, colour, 3);
    if (!is_same) ui.paint.line(maps.centre() + Point{-5, 11}, maps.centre() + Point{5, -11}, colour, 3);
  }
  const std::optional<Steps> tapped = pad.show(ui, pad_place);
  return tapped ? Action::edit(std::string(tapped->empty() ? kNoSteps : action_for(*tapped))) : Action();
}

// Find a piece that makes a map. The action is its steps, and any that make the same map are right.
class PieceTask final : public Task {
 public:
  explicit PieceTask(const Posing& posing) : Task(posing) {
    const std::string text = kWantedMap.read_text(posing.fields);
    const Result<Steps> steps = read_steps(text);
    if (!steps) {
      posing.fields.refuse(Phrase("queen.task.piece.bad_map", {{"value", excerpt(text)}}));
      return;
    }
    answer_ = *steps;
    pad_side_ = std::max(pad_side_for(answer_), kLeastPad);
    wanted_ = map_of(answer_);
    made_ = map_of(steps_);
  }

  Actions solution() const override { return {action_for(answer_)}; }
  std::string question(const Catalogue& strings) const override { return say(strings, "ask"); }
  std::string feedback(const Catalogue& strings) const override {
    return is_solved() ? say(strings, "right") : is_refuted() ? difference_in_words(strings) : "";
  }
  std::string answer(const Catalogue& strings) const override {
    return say(strings, "answer", {{"moves", steps_in_words(strings, answer_)}});
  }
  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return steps_in_words(strings, *read(action));
  }
  std::string draft() const override {
    return steps_ == checked_ ? "" : steps_.empty() ? std::string(kNoSteps) : action_for(steps_);
  }
  std::vector<std::string> rules(const Catalogue& strings) const override {
    return {say(strings, "rule"), say(strings, "rule.pad")};
  }
  Printing on_paper() const override { return {{440, 250}, 0}; }

  Scene scene() const override {
    PieceScene scene{&wanted_, &made_, {steps_, pad_side_, !is_solved()}};
    scene.is_same = !difference();
    if (is_refuted() || hint_step() > 0) scene.pointed = difference().value_or(Square());
    if (hint_step() >= 2) scene.pad.ruled_out = impossible_steps();
    if (hint_step() == 3) scene.pad.suggested = answer_;
    return scene;
  }

 private:
  Outlook map_of(const Steps& steps) const { return {Movement(steps), Last::wins, kPadsAcross * pad_side_}; }
  bool is_refuted() const { return !is_solved() && !steps_.empty() && steps_ == checked_; }

  // The nearest square where her map is not the wanted one.
  std::optional<Square> difference() const {
    const int last = wanted_.side() - 1;
    for (int sum = 0; sum <= 2 * last; ++sum) {
      for (int x = std::max(sum - last, 0); x <= std::min(sum, last); ++x) {
        if (wanted_.is_winning({x, sum - x}) != made_.is_winning({x, sum - x})) return Square{x, sum - x};
      }
    }
    return std::nullopt;
  }

  std::string difference_in_words(const Catalogue& strings) const {
    const std::optional<Square> square = difference();
    if (!square) return say(strings, "same");
    return say(strings, wanted_.is_winning(*square) ? "too_many" : "too_few",
               {{"square", square_name(strings, *square)}});
  }

  // No move leads from one winning square to another.
  Steps impossible_steps() const {
    Steps all;
    for (const Square by : squares_of(pad_side_)) {
      const auto joins_two = [&](Square from) {
        return from.x >= by.x && from.y >= by.y && wanted_.is_winning(from) &&
               wanted_.is_winning({from.x - by.x, from.y - by.y});
      };
      if (by != Square() && std::ranges::any_of(squares_of(wanted_.side()), joins_two))
        all.push_back({by.x, by.y});
    }
    return all;
  }

  // Only what the pad can hold.
  std::optional<Steps> read(std::string_view action) const {
    const Result<Steps> steps = read_steps(with_joint(action, '_', '.'));
    if (!steps || pad_side_for(*steps) > pad_side_ || action.find('.') != action.npos) return std::nullopt;
    return *steps;
  }

  void save_question(Link& link) const override { kWantedMap.write_text(link, write_steps(answer_)); }

  bool restore_draft(std::string_view text) override {
    const std::optional<Steps> steps = text == kNoSteps ? Steps() : read(text);
    if (!steps) return false;
    steps_ = *steps;
    made_ = map_of(steps_);
    return true;
  }

  Result<Mark> mark(std::string_view action) override {
    if (action == kNoSteps || !restore_draft(action)) return unknown(action);
    checked_ = steps_;
    return difference() ? Mark::wrong : Mark::right;
  }

  Offers offers(const Catalogue& strings) const override {
    return {check_offer(strings, action_for(steps_))};
  }
  int count_hints() const override { return 3; }
  std::string hint(const Catalogue& strings, int step) const override {
    return step == 1 ? difference_in_words(strings) : step == 2 ? say(strings, "hint") : answer(strings);
  }

  Steps answer_;
  int pad_side_ = kLeastPad;
  Outlook wanted_;
  Steps steps_;
  Steps checked_;
  Outlook made_;
};

}  // namespace

std::unique_ptr<Task> pose_piece(const Posing& posing) { return std::make_unique<PieceTask>(posing); }

}  // namespace kavics::queen
