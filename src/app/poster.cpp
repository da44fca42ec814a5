#include "app/poster.h"

#include <tuple>

#include "app/lesson/item.h"

namespace kavics {
namespace {

// For what is no task.
constexpr Point kUsualStage{560, 400};
// Some widgets learn their size in one pass, and use it in the next.
constexpr int kPosterPasses = 3;
// Steps of a figure's computation. Enough for a plot of the usual length, and too few to hold the page up.
constexpr int kPosterWork = 16;

template <class Show>
void draw_aside(Ui& ui, bool is_figure, Point size, float pixel_ratio, Show show) {
  // The screen's own state is put away meanwhile.
  Ui::Inset inset;
  Catalogue catalogue = ui.catalogue.on_paper();
  auto look = std::tuple(kPaperTheme, 1.f, true, is_figure);
  const auto swap = [&] {
    ui.swap(inset);
    std::swap(ui.catalogue, catalogue);
    auto own = std::tie(ui.theme, ui.reading_scale, ui.on_paper, ui.is_figure);
    const decltype(look) before = own;
    own = std::exchange(look, before);
  };
  const Ui::Inert inert(ui);
  swap();
  for (int pass = 1; pass <= kPosterPasses; ++pass) {
    ui.paint.begin(size, pixel_ratio, pass == kPosterPasses);
    ui.motion.begin(0, true);
    show(Rect{0, 0, size.x, size.y});
    ui.motion.end();
    ui.paint.end();
  }
  swap();
  for (const std::string& fault : inset.faults) ui.report_fault(fault);
}

// The words that go with a figure are left out.
void show_picture(Ui& ui, Rect stage, Activity& figure) {
  const Painter::Clip clip(ui.paint, ui.picture);
  ui.picture = stage;
  figure.show(ui, stage);
}

void draw_item(Ui& ui, const lesson::ItemScreen& item, const Poster& poster) {
  Record* record = item.screen().record();
  if (!record) {
    return draw_aside(ui, true, kUsualStage, poster.pixel_ratio,
                      [&](Rect stage) { show_picture(ui, stage, item.activity()); });
  }
  // It has been opened for this poster alone, so it may be solved.
  Task* task = const_cast<Task*>(item.task());
  if (task) task->drop_aids();
  const Printing printing = task ? task->on_paper() : Printing{.size = kUsualStage};
  const int round = std::clamp(poster.round, 0, printing.rounds - 1);
  const Scene scene = task ? task->scene_on_paper(round, poster.is_key) : record->round().scene();
  draw_aside(ui, false, printing.size, poster.pixel_ratio, [&](Rect stage) { scene.show(ui, stage); });
}

}  // namespace

Problem draw_poster(Ui& ui, const Poster& poster) {
  const Result<Link> parsed = Link::parse(poster.link);
  if (!parsed) return parsed.problem();
  Link link = *parsed;
  kFigure.write(link, true);
  // Guess shows nothing until its law has been checked. A long plot in the same link would take seconds more.
  const bool waits_for_guess = link.view == "explore" && (link.find("guess") || link.find("truth"));
  if (waits_for_guess) link.erase("upto");
  Result<lesson::ItemScreen> open = lesson::ItemScreen::open(link);
  if (!open) return open.problem();
  const auto item = std::make_shared<lesson::ItemScreen>(std::move(*open));
  for (int steps = 0; item->activity().is_busy() && (waits_for_guess || steps < kPosterWork); ++steps)
    item->activity().work();
  draw_item(ui, *item, poster);
  ui.paint.hold(item);
  return std::nullopt;
}

}  // namespace kavics
