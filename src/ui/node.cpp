#include "ui/node.h"

#include <algorithm>
#include <utility>

#include "core/json.h"
#include "core/strings.h"

namespace kavics {
namespace {

constexpr const char* kRoleNames[] = {"button", "toggle",   "radio", "tab",        "field",
                                      "text",   "heading",  "image", "status",     "alert",
                                      "group",  "scroller", "board", "radiogroup", "tablist"};

std::string json_of(const Node& node, float zoom) {
  Json json;
  json.text("id", node.id).text("role", kRoleNames[static_cast<int>(node.role)]).text("label", node.label);
  const auto css = [zoom](float value) { return Json::decimal(value * zoom, 1); };
  json.raw("rect", Json::array({css(node.rect.x), css(node.rect.y), css(node.rect.w), css(node.rect.h)}));
  if (!node.parent.empty()) json.text("parent", node.parent);
  if (!node.move.empty()) json.text("move", node.move);
  if (node.role == Role::field) json.text("value", node.value);
  if (node.entry != Entry::number) json.text("entry", node.entry == Entry::line ? "line" : "lines");
  if (node.visible) json.flag("visible", true);
  if (node.on) json.flag("on", true);
  if (node.current) json.flag("current", true);
  if (node.disabled) json.flag("disabled", true);
  if (node.draggable) json.flag("draggable", true);
  return json.str();
}

bool has_unmatched_visible(const std::vector<Node>& nodes, const std::vector<Node>& others) {
  return std::ranges::any_of(nodes, [&](const Node& node) {
    return node.is_shown_by_page() && std::ranges::find(others, node) == others.end();
  });
}

}  // namespace

bool Node::contains(Point point) const {
  return rect.contains(point) && (!round || distance(point, rect.centre()) <= std::max(rect.w, rect.h) / 2);
}

const Node* topmost(const std::vector<Node>& nodes, Point at, bool (Node::*is_wanted)() const) {
  for (size_t i = nodes.size(); i-- > 0;) {
    if ((nodes[i].*is_wanted)() && nodes[i].contains(at)) return &nodes[i];
  }
  return nullptr;
}

std::string Mirror::take_changes(const std::vector<Node>& nodes, float zoom) {
  const bool is_rescaled = std::exchange(zoom_, zoom) != zoom;
  bool is_rearranged = nodes.size() != nodes_.size();
  std::vector<std::string> changed;
  for (size_t place = 0; place < nodes.size(); ++place) {
    const Node& node = nodes[place];
    const bool has_stayed = place < nodes_.size() && nodes_[place].id == node.id;
    const auto old = has_stayed ? nodes_.begin() + place : std::ranges::find(nodes_, node.id, &Node::id);
    is_rearranged = is_rearranged || !has_stayed || old->parent != node.parent || old->role != node.role;
    if (!is_rescaled && old != nodes_.end() && *old == node) continue;
    changed.push_back(json_of(node, zoom));
    if (has_stayed) *old = node;
  }
  if (changed.empty() && !is_rearranged) return {};

  Json changes;
  if (is_rearranged) {
    nodes_ = nodes;
    std::vector<std::string> order;
    for (const Node& node : nodes) order.push_back(node.id);
    changes.raw("order", Json::texts(order));
  }
  return changes.raw("nodes", Json::array(changed)).str();
}

bool Mirror::lags_visibly(const std::vector<Node>& nodes) const {
  return has_unmatched_visible(nodes, nodes_) || has_unmatched_visible(nodes_, nodes);
}

}  // namespace kavics
