#include "games/queen/model/values.h"
#include "games/queen/view/figures.h"
#include "impartial/match.h"
#include "ui/widgets/icon.h"

namespace kavics::queen {
namespace {

std::string judge_square(const Catalogue& strings, const Match<QueenRules>& match, Square at) {
  const std::string name = square_name(strings, at);
  if (match.is_lost(at)) return strings.say("queen.map.winning", {{"square", name}});
  for (const Square to : match.rules().moves(at)) {
    if (match.is_lost(to))
      return strings.say("queen.sieve.struck", {{"square", name}, {"by", square_name(strings, to)}});
  }
  return strings.say("queen.sieve.end", {{"square", name}});
}

}  // namespace

std::string RuleFigure::draw_winning(Ui& ui, const Grid& grid, const Movement& movement, Last last) const {
  const Match<QueenRules> match({{1, 1}, movement}, last);
  grid.ground(movement, last);
  const Painter::Clip clip(ui.paint, grid.window());
  for (const Square square : grid.in_view()) {
    if (!match.is_lost(square)) continue;
    ui.paint.fill(grid.rect(square), kGold);
    // A king has too many for each to get a star from afar.
    if (camera_.span() <= kLargestSide / 2.5) star(ui, grid.centre(square), grid.cell() * 0.36f, kWhite);
  }
  const Square at = cursor_.at();
  grid.reach(at, ui.theme.first.faded(0.55f), movement);
  ui.paint.ring(grid.centre(at), std::max(grid.cell() * 0.6f, 7.f), ui.theme.first, 3);
  return judge_square(ui, match, at);
}

std::string RuleFigure::draw_values(Ui& ui, const Grid& grid, const Movement& movement) {
  if (values_.empty() || movement != movement_) {
    movement_ = movement;
    values_ = grundy_values(movement);
    revision_ = NumberTable::new_revision();
    highest_ = 1;
    for (const int value : values_) highest_ = std::max(highest_, value == kValueOfRock ? 0 : value);
  }
  const auto value_at = [this](Square square) -> int { return values_[square.y * kValueMapSide + square.x]; };
  const Vec4 view(camera_.left(), camera_.bottom(), grid.cell(), kValueMapSide);
  ui.paint.effect(grid.window(), {.shader = "values.frag",
                                  .values = {view, kGold, Vec4(highest_)},
                                  .table = {values_.data(), kValueMapSide, revision_}});
  const Painter::Clip clip(ui.paint, grid.window());
  for (const Square rock : movement.rocks()) draw_rock(ui.paint, grid.rect(rock), rock.x);
  const bool are_long = camera_.left() + camera_.bottom() + 2 * camera_.span() >= 100;
  for (const Square square : grid.cell() < (are_long ? 33 : 25) ? std::vector<Square>() : grid.in_view()) {
    if (movement.is_rock(square)) continue;
    const std::string text = concat({value_at(square)});
    // On a pill, since the colours under them run from dark to light.
    if (text != "0")
      ui.paint.fill(Rect::around(grid.centre(square), ui.paint.width(text, kCaption) + 6, 18),
                    kNavy.faded(0.72f), 5);
    ui.paint.text(grid.centre(square), text, kCaption, text == "0" ? kNavy : kWhite);
  }
  const Square at = cursor_.at();
  ui.paint.stroke(Rect::around(grid.centre(at), std::max(grid.cell() / 2, 7.f)), kBrightPlayers[1], 3, 3);
  return ui.say("queen.values.chosen", {{"square", square_name(ui, at)}, {"value", value_at(at)}});
}

std::string RuleFigure::show(Ui& ui, Rect area, const Movement& movement, Last last) {
  const bool has_values = layer_ == Layer::values;
  const std::string_view id = has_values ? "values" : "map";
  const int side = has_values ? kValueMapSide : kLargestSide;
  const Rect tools = Camera::cut_buttons(area);
  camera_.follow_gestures(ui, id);
  camera_.frame(ui, has_values ? board_window(area, 34) : board_window(area), side, 8);
  const Grid grid(ui, camera_);
  const Square before = cursor_.at();
  cursor_.pick(ui, grid, id, ui.say(concat({"queen.tool.", id})), side, true);
  const Square at = cursor_.at();
  if (at != before) camera_.reveal(at.x, at.y);
  std::string remark = has_values ? draw_values(ui, grid, movement) : draw_winning(ui, grid, movement, last);
  grid.numbers(at);
  camera_.buttons(ui, tools, at.x + 0.5, at.y + 0.5);
  return movement.is_rock(at) ? ui.say("queen.sieve.rock", {{"square", square_name(ui, at)}}) : remark;
}

}  // namespace kavics::queen
