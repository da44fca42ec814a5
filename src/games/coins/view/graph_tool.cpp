#include <bit>

#include "games/coins/view/explore.h"
#include "games/coins/view/glyphs.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics::coins {
namespace {

// Up to this many vertices, all the arrows can be drawn at once.
constexpr int kFewVertices = 16;

// Vertices go clockwise round a circle, in the order in which the search met them.
struct Wheel {
  Wheel(Rect rect, int vertices) : centre(rect.centre()), count(vertices) {
    const float share = count < 2 ? 1 : std::min(0.62f * std::sin(kPi / count), 0.3f);
    ring = count < 2 ? 0 : (rect.shorter() / 2 - 6) / (1 + share);
    radius = count < 2 ? rect.shorter() * 0.2f : std::max(ring * share, 2.f);
  }
  Point at(int vertex) const { return centre + polar(corner_angle(std::max(count, 2), vertex + 0.5f), ring); }

  Point centre;
  int count;
  float ring;
  float radius;
};

void draw_edge(Ui& ui, const Wheel& wheel, int from, int to, Colour colour, float width) {
  if (from == to) return;
  const Point way = wheel.at(to) - wheel.at(from);
  const Point step = way * ((wheel.radius + 2) / std::max(length(way), 1.f));
  // Keeping to one side parts the two arrows between a pair.
  const Point aside = Point{step.y, -step.x} * 0.16f;
  if (wheel.count > kFewVertices) {
    ui.paint.line(wheel.at(from), wheel.at(to), colour, width);
  } else {
    ui.paint.arrow(wheel.at(from) + step + aside, wheel.at(to) - step + aside, colour, width);
  }
}

void draw_contents(Ui& ui, const Knowledge& knowledge, Belief belief, Point centre, float radius) {
  const int count = std::popcount(belief);
  if (belief == 0) {
    star(ui, centre, radius * 0.66f, kNavy);
  } else if (count <= 3 && knowledge.patterns().size() <= 3 && radius >= 28) {
    const float size = radius * (count == 1 ? 1.1f : count == 2 ? 0.8f : 0.7f);
    int place = 0;
    for (const Coins pattern : knowledge.patterns()) {
      if ((belief & knowledge.only(pattern)) == 0) continue;
      const Point at =
          centre + polar(corner_angle(count, place++), count == 1 ? 0 : radius * (0.28f + 0.075f * count));
      draw_pattern(ui, Rect::around(at, size / 2), knowledge.table(), pattern);
    }
  } else if (radius >= 10) {
    ui.paint.text(centre, concat({count}), radius > 24 ? kHeading : kCaption, ui.theme.ink);
  }
}

}  // namespace

GraphTool::GraphTool(const Knowledge& knowledge)
    : graph_(knowledge.graph(knowledge.at_start())), path_(graph_.shortest_path()) {}

std::optional<int> GraphTool::next_on_path(int vertex) const {
  for (size_t i = 1; i < path_.size(); ++i) {
    if (path_[i - 1] == vertex) return path_[i];
  }
  return std::nullopt;
}

void GraphTool::show_stage(Ui& ui, Rect stage, const Knowledge& knowledge) {
  card(ui, stage, ui.theme.card);
  const int count = count_of(graph_.vertices);
  const Wheel wheel(stage.inset(stage.shorter() < 440 ? 6 : kPadding), count);
  const Ui::Group group(ui, {.id = "stage",
                             .role = Role::board,
                             .label = ui.say("coins.tool.graph"),
                             .rect = stage,
                             .tappable = true});
  const auto edges_from = [&](int vertex, Colour colour, float width) {
    for (const Coins flip : knowledge.patterns()) {
      draw_edge(ui, wheel, vertex, graph_.find(knowledge.after(graph_.vertices[vertex].belief, flip)), colour,
                width);
    }
  };
  for (int vertex = 0; count <= kFewVertices && vertex < count; ++vertex)
    edges_from(vertex, ui.theme.line, 2);
  edges_from(chosen_, ui.theme.first, 2);
  for (size_t i = 1; i < path_.size(); ++i) {
    draw_edge(ui, wheel, path_[i - 1], path_[i], kGold, 4);
    if (wheel.radius < 28) continue;
    const Point middle = mix(wheel.at(path_[i - 1]), wheel.at(path_[i]), 0.5f);
    const Point outside = wheel.count == 2 ? middle + Point{kTouchSize, 0} : mix(wheel.centre, middle, 1.2f);
    draw_flip(ui, Rect::around(outside, wheel.radius * 0.3f), knowledge.table(),
              graph_.vertices[path_[i]].flip);
  }

  const int shown = chosen_;
  const Tap* miss = group.touch().tap;
  for (int vertex = 0; vertex < count; ++vertex) {
    const Belief belief = graph_.vertices[vertex].belief;
    const Point at = wheel.at(vertex);
    const bool small = wheel.radius < 10;
    ui.paint.disc(at, wheel.radius, belief == 0 ? kGold : small ? ui.theme.muted : ui.theme.paper);
    if (vertex == shown) ui.paint.ring(at, wheel.radius + (small ? 5 : 0), ui.theme.first, 3);
    if (vertex != shown && !small) ui.paint.ring(at, wheel.radius, ui.theme.line, 1.5f);
    draw_contents(ui, knowledge, belief, at, wheel.radius);
    const Touch touch = ui.add(
        {.id = concat({"coins/belief/", vertex}),
         .role = Role::toggle,
         .label = ui.say("coins.graph.vertex", {{"number", vertex + 1}, {"count", std::popcount(belief)}}),
         .rect = Rect::around(at, wheel.radius),
         .on = vertex == shown,
         .round = true});
    if (touch || (miss && miss->at && distance(at, *miss->at) < distance(wheel.at(chosen_), *miss->at)))
      chosen_ = vertex;
  }
}

void GraphTool::show_controls(Ui& ui, Flow& flow, const Knowledge& knowledge) {
  flow.note(ui.say("coins.graph.intro"));
  flow.remark(
      ui.say(path_.empty() ? "coins.graph.no_path" : "coins.graph.path", {{"count", count_of(path_) - 1}}));
  const std::optional<int> next = next_on_path(chosen_);
  if (!path_.empty() &&
      flow.button({"graph/next", ui.say(next ? "coins.graph.next" : "coins.graph.restart")})) {
    chosen_ = next.value_or(0);
  }
  flow.caption(ui.say("coins.still_possible"));
  pattern_grid(ui, flow, knowledge, graph_.vertices[chosen_].belief);
  if (!next) return;
  flow.caption(ui.say("coins.graph.best"));
  flip_grid(ui, flow, knowledge.table(), {graph_.vertices[*next].flip});
}

}  // namespace kavics::coins
