#include "support/soundness.h"

#include <map>

namespace kavics::test {
namespace {

// Rounding may cost this much.
constexpr float kLeeway = 1;

class Inspection {
 public:
  explicit Inspection(const Ui& ui) : ui_(ui), faults_(ui_.faults()) {
    for (const Node& node : ui_.nodes()) {
      if (!by_id_.emplace(node.id, &node).second) report(node, "is the name of two nodes");
      check_label(node);
      check_bounds(node);
      check_overlap(node);
    }
  }

  const Faults& faults() const { return faults_; }

 private:
  void report(const Node& node, std::string_view fault) { faults_.push_back(concat({node.id, " ", fault})); }

  const Node* container_of(const Node& node, Role role) const {
    if (node.parent.empty()) return nullptr;
    const Node* parent = by_id_.at(node.parent);
    return parent->role == role ? parent : container_of(*parent, role);
  }

  void check_label(const Node& node) {
    if (node.label.empty() && node.role != Role::status) report(node, "has no label");
    if (node.label.find('{') != std::string::npos) report(node, "lacks a string in " + node.label);
    if (!ui_.paint.has_glyphs(node.label)) report(node, "lacks a glyph in " + node.label);
  }

  // Only what a finger can bring back may be cut off: above or below a scroller, or round a zoomed board.
  void check_bounds(const Node& node) {
    const Rect whole = node.unclipped;
    if (!std::isfinite(whole.x + whole.y + whole.w + whole.h)) report(node, "has no finite place");
    const Node* board = container_of(node, Role::board);
    if (whole.empty() || (board && board->draggable)) return;
    const bool may_lose_height = container_of(node, Role::scroller) != nullptr;
    if (node.rect.w < whole.w - kLeeway || (node.rect.h < whole.h - kLeeway && !may_lose_height)) {
      report(node, "is cut off");
    }
  }

  // Cards and round symbols on a board may overlap, and so may two handles, which go where they are dragged.
  void check_overlap(const Node& node) {
    if (!node.is_control() || node.rect.empty() || container_of(node, Role::board)) return;
    for (const Node* other : controls_) {
      if (node.draggable && other->draggable) continue;
      if (node.rect.clipped(other->rect).shorter() > 2 * kLeeway) report(node, "lies on " + other->id);
    }
    controls_.push_back(&node);
  }

  const Ui& ui_;
  Faults faults_;
  std::map<std::string_view, const Node*> by_id_;
  std::vector<const Node*> controls_;
};

}  // namespace

std::vector<Point> sizes_for(std::string_view language, int turn) {
  std::vector<Point> sizes;
  for (const Point size : kUsualSizes) {
    const bool is_least = size == kLeastLandscape || size == kLeastPortrait;
    if (kLanguages[turn++ % count_of(kLanguages)] == language || (is_least && language == "hu"))
      sizes.push_back(size);
  }
  return sizes;
}

Faults faults_of(const Ui& ui) { return Inspection(ui).faults(); }

Faults faults_at_sizes(Player& player, std::span<const Point> sizes) {
  Faults all;
  for (const Point size : sizes) {
    player.resize(size);
    for (const std::string& fault : faults_of(player.app().ui())) {
      all.push_back(concat({static_cast<int>(size.x), "x", static_cast<int>(size.y), ": ", fault}));
    }
  }
  return all;
}

}  // namespace kavics::test
