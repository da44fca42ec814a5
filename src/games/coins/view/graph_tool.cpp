#include <bit>

#include "games/coins/view/glyphs.h"
#include "games/coins/view/graph_tool.h"
#include "games/coins/view/table_view.h"
#include "ui/widgets/panel.h"

namespace kavics::coins {
namespace {

// Of a larger graph only the shortest way is drawn.
constexpr int kMostOnWheel = 8;
// Radii from which a circle holds a number, and pictures.
constexpr float kLeastNumbered = 10;
constexpr float kLeastPictured = 28;

struct Circle {
  int vertex = 0;
  Point centre;
};

struct Chart {
  std::vector<Circle> circles;
  float radius = 0;
};

// Every vertex, clockwise in the order in which the search met them.
Chart wheel(Rect rect, int count) {
  if (count == 1) return {{{0, rect.centre()}}, rect.shorter() * 0.3f};
  const float share = std::min(0.62f * std::sin(kPi / count), 0.3f);
  const float ring = rect.shorter() / 2 / (1 + share);
  Chart chart{.radius = ring * share};
  for (int i = 0; i < count; ++i) {
    chart.circles.push_back({i, rect.centre() + polar(corner_angle(count, i + 0.5f), ring)});
  }
  return chart;
}

// The way as a string of beads, winding to and fro down the stage.
Chart beads(Rect rect, const std::vector<int>& way) {
  const bool is_short = way.size() <= 16;
  const int across = is_short ? 4 : 16;
  const int rows = (count_of(way) + across - 1) / across;
  Chart chart{.radius = std::min(rect.w / across, rect.h / rows) * (is_short ? 0.32f : 0.41f)};
  for (int i = 0; i < count_of(way); ++i) {
    const int row = i / across;
    const int column = row % 2 == 0 ? i % across : across - 1 - i % across;
    chart.circles.push_back({way[i], rect.row(row, rows, 0).column(column, across, 0).centre()});
  }
  return chart;
}

void draw_arrow(Ui& ui, const Chart& chart, int from, int to, Colour colour, float width) {
  if (from == to) return;
  const Point start = chart.circles[from].centre;
  const Point end = chart.circles[to].centre;
  const Point step = (end - start) * ((chart.radius + 2) / std::max(distance(start, end), 1.f));
  // Keeping to one side parts the two arrows between a pair.
  const Point aside = Point{step.y, -step.x} * (count_of(chart.circles) <= kMostOnWheel ? 0.16f : 0);
  if (count_of(chart.circles) > 2 * kMostOnWheel) {
    ui.paint.line(start, end, colour, width);
  } else {
    ui.paint.arrow(start + step + aside, end - step + aside, colour, width);
  }
}

void draw_wheel_edges(Ui& ui, const Chart& chart, Point hub, const Knowledge& knowledge, int chosen) {
  const BeliefGraph& graph = knowledge.graph();
  const auto edges_from = [&](int vertex, Colour colour) {
    for (int flip = 0; flip < count_of(knowledge.patterns()); ++flip) {
      draw_arrow(ui, chart, vertex, graph.after(vertex, flip), colour, 2);
    }
  };
  for (int vertex = 0; vertex < graph.size(); ++vertex) edges_from(vertex, ui.theme.line);
  edges_from(chosen, ui.theme.first);
  int at = 0;
  while (const auto flip = graph.best_flip(at)) {
    const int from = std::exchange(at, graph.after(at, *flip));
    draw_arrow(ui, chart, from, at, kGold, 4);
    if (chart.radius < kLeastPictured) continue;
    const Point middle = mix(chart.circles[from].centre, chart.circles[at].centre, 0.5f);
    const Point outside = graph.size() == 2 ? middle + Point{kTouchSize, 0} : mix(hub, middle, 1.2f);
    draw_flip(ui, Rect::around(outside, chart.radius * 0.3f), knowledge.table(), knowledge.patterns()[*flip]);
  }
}

void draw_belief(Ui& ui, const Knowledge& knowledge, Belief belief, Point centre, float radius) {
  const int count = std::popcount(belief);
  if (belief == 0) {
    ui.paint.disc(centre, radius, kGold);
    star(ui, centre, radius * 0.66f, kNavy);
    return;
  }
  const bool is_pictured = knowledge.patterns().size() <= 3 && radius >= kLeastPictured;
  // The more that is still possible, the darker.
  const float doubt = is_pictured ? 0 : static_cast<float>(count) / count_of(knowledge.patterns());
  ui.paint.disc(centre, radius, ui.theme.line);
  ui.paint.disc(centre, radius - 1.5f,
                ui.theme.paper.towards(ui.theme.first, doubt * (radius < kLeastNumbered ? 1 : 0.4f)));
  if (!is_pictured) {
    const Font font = radius > 24 ? kHeading : kCaption;
    if (radius >= kLeastNumbered) ui.paint.text(centre, concat({count}), font, ui.theme.ink);
    return;
  }
  const float size = radius * (count == 1 ? 1.1f : count == 2 ? 0.8f : 0.7f);
  const float spread = count == 1 ? 0 : radius * (0.28f + 0.075f * count);
  int place = 0;
  for (const Coins pattern : knowledge.patterns_in(belief)) {
    const Point at = centre + polar(corner_angle(count, place++), spread);
    draw_pattern(ui, Rect::around(at, size / 2), knowledge.table(), pattern);
  }
}

}  // namespace

std::string show_graph(Ui& ui, Rect stage, const Knowledge& knowledge, int& chosen) {
  const BeliefGraph& graph = knowledge.graph();
  // To the certain win; only the start if there is no way.
  std::vector<int> way{0};
  while (const auto flip = graph.best_flip(way.back())) way.push_back(graph.after(way.back(), *flip));

  const Ui::Group group(ui, {.id = "stage",
                             .role = Role::board,
                             .label = ui.say("coins.tool.graph"),
                             .rect = stage,
                             .tappable = true});
  const bool is_whole = graph.size() <= kMostOnWheel;
  const Rect room = inside_stage(stage);
  const Chart chart = is_whole ? wheel(room, graph.size()) : beads(room, way);
  if (is_whole) draw_wheel_edges(ui, chart, room.centre(), knowledge, chosen);
  for (int i = 1; !is_whole && i < count_of(way); ++i) draw_arrow(ui, chart, i - 1, i, kGold, 4);

  const int shown = chosen;
  const std::optional<Point> miss = group.touch() ? group.touch().tap->at : std::nullopt;
  float nearest = stage.w + stage.h;
  int number = 0;
  for (const auto& [vertex, centre] : chart.circles) {
    draw_belief(ui, knowledge, graph.belief(vertex), centre, chart.radius);
    if (vertex == shown) ui.paint.ring(centre, chart.radius + 1, ui.theme.ink, 3);
    const int count = std::popcount(graph.belief(vertex));
    const Touch touch =
        ui.add({.id = concat({"coins/belief/", vertex}),
                .role = Role::toggle,
                .label = ui.say("coins.graph.vertex", {{"number", ++number}, {"count", count}}),
                .rect = Rect::around(centre, chart.radius),
                .on = vertex == shown,
                .round = true});
    if (touch) chosen = vertex;
    if (!miss || distance(centre, *miss) >= nearest) continue;
    nearest = distance(centre, *miss);
    chosen = vertex;
  }
  return ui.say(way.size() == 1 ? "coins.graph.no_path"
                : is_whole      ? "coins.graph.path"
                                : "coins.graph.long_path",
                {{"count", count_of(way) - 1}, {"circles", graph.size()}});
}

void graph_controls(Ui& ui, Flow& flow, const Knowledge& knowledge, int& chosen) {
  const BeliefGraph& graph = knowledge.graph();
  const std::optional<int> best = graph.best_flip(chosen);
  const Belief belief = graph.belief(chosen);
  if (graph.best_flip(0) &&
      flow.button({"graph/next", ui.say(best ? "coins.graph.next" : "coins.graph.restart")})) {
    chosen = best ? graph.after(chosen, *best) : 0;
  }
  if (best) {
    flow.caption(ui.say("coins.graph.best"));
    const Coins flip = knowledge.patterns()[*best];
    draw_flip(
        ui, flow.item(corner_names(ui, knowledge.table(), flip), kSmallCell).cut_left(kButtonHeight).square(),
        knowledge.table(), flip);
  }
  flow.caption(ui.say("coins.still_possible"));
  pattern_grid(ui, flow, knowledge, belief);
}

}  // namespace kavics::coins
