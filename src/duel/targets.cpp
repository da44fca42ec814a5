#include "duel/targets.h"

namespace kavics {

Targets::Targets(Ui& ui, const DuelScene& scene, int ply)
    : ui_(ui),
      scene_(scene),
      chosen_(ui.motion.object(concat({"targets/", scene.arrivals, "/", ply}), [] { return Node(); })) {}

void Targets::ask_to_confirm(Rect& area, std::string idle) {
  if (!scene_.has_controls) return;
  const Rect foot = area.cut_bottom(kTouchSize, kSmallGap);
  button_ = Rect::around(foot.centre(), std::min(foot.w, kCompact), foot.h);
  idle_ = std::move(idle);
}

void Targets::hit(const Node& node, const std::string& move) {
  if (button_.empty()) {
    tried_ = move;
    return;
  }
  chosen_ = node;
  chosen_.value = move;
  ui_.again();
}

bool Targets::add(const Node& node, const std::string& move) {
  if (scene_.mode != Mode::moving) return false;
  Node shown = node;
  if (!button_.empty()) {
    shown.move.clear();
    const bool is_hinted = !scene_.clues.suggested.empty() && scene_.clues.suggested[0] == node.move;
    if (is_hinted && ui_.motion.is_new(concat({"targets/hint/", node.id}))) hit(node, move);
  }
  const Touch touch = ui_.add(std::move(shown));
  if (touch && touch.tap->at) hit(node, move);
  if (touch && !touch.tap->at) tried_ = move;
  if (!button_.empty() && !chosen_.id.empty()) return chosen_.id == node.id;
  return touch.pressed || touch.hovered || (ui_.is_focus_visible() && ui_.focused() == node.id);
}

std::string Targets::finish() {
  if (button_.empty()) return tried_;
  const bool is_ready = scene_.mode == Mode::moving && !chosen_.id.empty();
  const Button confirm{.id = "confirm",
                       .label = is_ready ? chosen_.label : idle_,
                       .look = Look::primary,
                       .enabled = is_ready,
                       .move = is_ready ? chosen_.move : ""};
  return button(ui_, button_, confirm) ? chosen_.value : tried_;
}

}  // namespace kavics
