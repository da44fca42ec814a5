#include "ui/ui.h"

namespace kavics {
namespace {

const Node* find(const std::vector<Node>& nodes, std::string_view id) {
  for (const Node& node : nodes) {
    if (node.id == id) return &node;
  }
  return nullptr;
}

}  // namespace

Touch Ui::add(Node node) {
  Touch touch;
  if (is_inert_) return touch;
  if (!node.disabled) touch = {input.tap(node.id), input.is_pressed(node.id), input.is_hovered(node.id)};
  if (only_animates_) return touch;
  if (focus_moved_ && node.id == focused_) newly_focused_ = node.rect;
  node.unclipped = node.rect;
  node.rect = node.rect.clipped(paint.clip());
  node.parent = parent_;
  building_.push_back(std::move(node));
  return touch;
}

void Ui::describe(std::string_view id, Role role, std::string_view label, Rect rect) {
  add({std::string(id), role, std::string(label), rect});
}

Ui::Group::Group(Ui& ui, const Node& node) : ui_(ui), outer_(ui.parent_), touch_(ui.add(node)) {
  ui.parent_ = node.id;
}

Ui::Group::~Group() { ui_.parent_ = outer_; }

void Ui::animate(std::function<void()> show) {
  // The focus ring follows its node.
  if (focus_visible_ || !paint.begin_middle()) return show();
  const size_t first = building_.size();
  motion.set_inside_part(true);
  show();
  motion.set_inside_part(false);
  paint.end_middle();
  if (std::none_of(building_.begin() + first, building_.end(), std::mem_fn(&Node::is_shown_by_page)))
    moving_part_ = std::move(show);
}

bool Ui::redraw_moving_part(double now) {
  if (!moving_part_ || !motion.is_rest_still(now) || !paint.begin_middle_again()) return false;
  only_animates_ = true;
  motion.begin_part(now);
  moving_part_();
  motion.end();
  paint.end();
  return true;
}

void Ui::swap(Inset& inset) {
  std::swap(motion, inset.motion);
  std::swap(input, inset.input);
  building_.swap(inset.nodes);
  focused_.swap(inset.focused);
  focus_request_.swap(inset.focus_request);
  faults_.swap(inset.faults);
}

bool Ui::has_focus_within(std::string_view id) const {
  const Node* node = find(nodes_, focused_);
  while (node && node->id != id) node = find(nodes_, node->parent);
  return node != nullptr;
}

void Ui::set_focus(std::string_view id, bool visible) {
  focus_moved_ = visible && id != focused_;
  focused_ = id;
  focus_visible_ = visible;
}

void Ui::press_key(const KeyEvent& key) {
  const Node* node = find(nodes_, focused_);
  input.press_key(key, node ? *node : Node());
}

void Ui::begin_pass(Point size, float pixel_ratio, double now, bool reduced_motion, bool draws) {
  paint.begin(size, pixel_ratio, draws);
  motion.begin(now, reduced_motion);
  again_ = input.has_signal();
  moving_part_ = nullptr;
  only_animates_ = false;
  building_.clear();
  faults_.clear();
  newly_focused_.reset();
}

bool Ui::end_pass() {
  nodes_.swap(building_);
  for (const std::string& key : catalogue.take_missing()) report_fault(key);
  if (focus_visible_) draw_focus_ring();
  focus_moved_ = false;
  input.end_pass();
  motion.end();
  paint.end();
  return again_;
}

// Two tones, so that it shows on any ground.
void Ui::draw_focus_ring() {
  const Node* node = find(nodes_, focused_);
  if (!node || node->rect.empty()) return;
  const Rect outer = node->rect.inset(-5);
  const float radius = node->round ? outer.shorter() / 2 : std::min(kButtonRadius + 4, outer.shorter() / 3);
  paint.stroke(outer, kWhite, radius, 6);
  paint.stroke(outer.inset(1.5f), Colour::hex(0x2563EB), radius - 1.5f, 3);
}

}  // namespace kavics
