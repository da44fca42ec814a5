#include "games/queen/course/course.h"
#include "games/queen/view/board.h"
#include "games/queen/view/pad.h"

namespace kavics::queen {
namespace {

constexpr int kLeastRockBoard = 5;
constexpr int kLargestRockBoard = 8;
constexpr int kCandidates = 3;
// The rock may not go where she can move.
constexpr Key kAside = Key::flag("aside", Key::Role::start);

struct RockScene {
  Action show(Ui& ui, Rect stage) const;

  Movement movement;
  Last last = Last::wins;
  Square from;
  int side = 0;
  // Where the rock may go.
  std::vector<Square> open;
  std::optional<Square> rock;
  bool shows_escapes = false;
  std::vector<Square> ringed;
  std::vector<Square> answers;
};

Movement with_rock(const Movement& movement, Square rock) {
  Rocks rocks = movement.rocks();
  rocks.push_back(rock);
  return Movement(movement.steps(), rocks);
}

Action RockScene::show(Ui& ui, Rect stage) const {
  const Ui::Group group(ui, {"stage", Role::group, ui.say("queen.task.rock.title"), stage});
  card(ui, stage.square(), ui.theme.card);
  const Pad pad(ui, ui.on_paper ? board_window(stage.square().inset(4)) : stage.square().inset(6), side);
  const Grid& grid = pad.grid();
  const Movement now = rock ? with_rock(movement, *rock) : movement;
  const Outlook outlook(now, last, side);
  grid.ground(movement, last);
  if (ui.on_paper) grid.numbers();
  std::vector<std::string> traps;
  for (const Square square : squares_of(side)) {
    const bool is_trap = outlook.is_winning(square);
    const float size = ui.motion.ease(concat({"rock/trap/", place_number(square)}), is_trap ? 1 : 0, kSlow);
    if (size > 0 && !movement.is_goal(square)) grid.winning_star(square, size);
    if (is_trap) traps.push_back(square_name(ui, square));
  }
  for (const Square to : now.reach(from)) {
    if (!outlook.is_winning(to)) {
      ui.paint.disc(grid.centre(to), grid.cell() * 0.11f, ui.theme.first.faded(0.6f));
    } else if (shows_escapes) {
      ui.paint.arrow(grid.centre(from), grid.centre(to), ui.theme.second, grid.cell() * 0.07f);
    }
  }
  if (rock) {
    const float fall = 1 - ease_back(ui.motion.appear(concat({"rock/", rock->x, "-", rock->y}), kGentle));
    draw_rock(ui.paint, grid.rect(*rock).moved({0, -fall * grid.cell() / 2}), 0);
  }
  for (const Square square : ringed)
    ui.paint.ring(grid.centre(square), grid.cell() * 0.44f, ui.theme.first, 4);
  for (const Square square : answers) {
    const Painter::Fade ghost(ui.paint, 0.6f);
    draw_rock(ui.paint, grid.rect(square), 0);
  }
  // The frame that her square is to fill.
  if (outlook.is_winning(from)) ui.paint.fill(grid.rect(from).inset(2), kGold, 8);
  ui.paint.stroke(grid.rect(from).inset(2), kGold, 8, 4);
  grid.queen(place_of(from), grid.cell() * 0.36f / grid.queen_radius(), movement);

  const auto control_of = [&](Square square) -> Pad::Control {
    if (!holds(open, square)) return {};
    return {QueenRules::write(square), square_name(ui, square), rock == square, true};
  };
  const std::string label =
      ui.say("queen.task.rock.board", {{"square", square_name(ui, from)}, {"traps", join(traps, ", ")}});
  const std::optional<Square> pressed = pad.take_taps({.id = "rocks", .label = label}, control_of);
  return pressed && pressed != rock ? QueenRules::write(*pressed) : "";
}

// Place one rock, so that the piece's square becomes winning. The action is the rock's square.
class RockTask final : public Task {
 public:
  explicit RockTask(const Posing& posing)
      : Task(posing), board_(QueenBoard::open(posing.fields)), is_aside_(kAside.read<bool>(posing.fields)) {
    const Link link = board_->link();
    Fields fields(link);
    const Movement movement = read_movement(fields);
    const Last last = kLast.read<Last>(fields);
    const Square from = *read_start(kFrom.read_text(fields));
    const int side = std::max({from.x + 1, from.y + 1, kLeastRockBoard});
    if (side > kLargestRockBoard) {
      posing.fields.refuse(Phrase("queen.task.rock.too_far",
                                  {{"value", QueenRules::write(from)}, {"limit", kLargestRockBoard - 1}}));
    }
    if (posing.fields.problem()) return;
    start_ = {movement, last, from, side};
    for (const Square square : squares_of(side)) {
      if (square == from || check_start(movement, square) || (is_aside_ && movement.can_reach(from, square)))
        continue;
      start_.open.push_back(square);
      if (square.x <= from.x && square.y <= from.y &&
          Outlook(with_rock(movement, square), last, side).is_winning(from))
        answers_.push_back(square);
    }
    if (answers_.empty() || Outlook(movement, last, side).is_winning(from))
      posing.fields.refuse(Phrase("queen.task.rock.none", {{"value", QueenRules::write(from)}}));
  }

  Actions solution() const override { return {QueenRules::write(answers_[0])}; }
  std::string question(const Catalogue& strings) const override {
    const std::string ask = say(strings, is_aside_ ? "ask.aside" : "ask");
    return std::string(trimmed(concat({board_->own_rule(strings), " ", ask})));
  }
  std::string feedback(const Catalogue& strings) const override {
    return !tried_ ? "" : say(strings, is_solved() ? "right" : "wrong");
  }
  std::string answer(const Catalogue& strings) const override {
    std::vector<std::string> names;
    for (const Square square : answers_) names.push_back(square_name(strings, square));
    return say(strings, "answer", {{"squares", join(names, concat({" ", strings.say("duel.or"), " "}))}});
  }
  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return board_->move_name(strings, action);
  }
  std::vector<std::string> rules(const Catalogue& strings) const override {
    const std::string own = board_->own_rule(strings);
    return {own.empty() ? strings.say("queen.rules.1") : own, say(strings, "rule")};
  }
  Printing on_paper() const override { return {{280, 280}, 0}; }

  Scene scene() const override {
    RockScene scene = start_;
    scene.rock = tried_;
    scene.shows_escapes = tried_ || hint_step() > 0;
    if (hint_step() >= 2) scene.ringed = candidates();
    if (hint_step() == 3) scene.answers = {answers_[0]};
    if (is_solved()) scene.open.clear();
    return scene;
  }

 private:
  void save_question(Link& link) const override {
    board_->save(link);
    kAside.write(link, is_aside_);
  }

  Result<Mark> mark(std::string_view action) override {
    const Result<Square> square = read_start(action);
    if (!square || !holds(start_.open, *square))
      return Phrase("queen.task.rock.bad", {{"move", excerpt(action)}});
    tried_ = *square;
    return holds(answers_, *square) ? Mark::right : Mark::wrong;
  }

  // An answer, among a few other squares.
  std::vector<Square> candidates() const {
    std::vector<Square> all{answers_[0]};
    Random random(seed());
    for (int tries = 0; tries < 50 && count_of(all) < kCandidates; ++tries) {
      const Square other = random.pick(start_.open);
      if (other.x <= start_.from.x && other.y <= start_.from.y && !holds(all, other)) all.push_back(other);
    }
    return all;
  }

  int count_hints() const override { return 3; }
  std::string hint(const Catalogue& strings, int step) const override {
    return say(strings, step == 1 ? "hint" : step == 2 ? "hint.rings" : "hint.shown");
  }
  void give_hint(int /*step*/) override { tried_.reset(); }

  std::unique_ptr<Board> board_;
  bool is_aside_;
  RockScene start_;
  std::vector<Square> answers_;
  std::optional<Square> tried_;
};

}  // namespace

std::unique_ptr<Task> pose_rock(const Posing& posing) { return std::make_unique<RockTask>(posing); }

}  // namespace kavics::queen
