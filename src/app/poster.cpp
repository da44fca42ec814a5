#include "app/poster.h"

#include "app/lesson/item.h"

namespace kavics {
namespace {

// For what is no task.
constexpr Point kUsualStage{560, 400};
// Some widgets learn their size in one pass, and use it in the next.
constexpr int kPosterPasses = 3;

template <class Show>
void draw_aside(Ui& ui, bool on_paper, Point size, float pixel_ratio, Show show) {
  const Ui::Aside aside(ui, on_paper);
  for (int pass = 1; pass <= kPosterPasses; ++pass) {
    ui.paint.begin(size, pixel_ratio, pass == kPosterPasses);
    ui.motion.begin(0, true);
    show(Rect{0, 0, size.x, size.y});
    ui.motion.end();
    ui.paint.end();
  }
}

// The words that go with a figure are left out.
void show_picture(Ui& ui, Rect stage, Activity& figure) {
  const Painter::Clip clip(ui.paint, ui.picture);
  ui.picture = stage;
  figure.show(ui, stage);
}

}  // namespace

Problem draw_poster(Ui& ui, const Poster& poster) {
  const Result<Link> parsed = Link::parse(poster.link);
  if (!parsed) return parsed.problem();
  Link link = *parsed;
  kFigure.write(link, true);
  const Result<lesson::ItemScreen> open = lesson::ItemScreen::open(link);
  if (!open) return open.problem();
  Record* record = open->screen().record();
  if (!record) {
    draw_aside(ui, false, kUsualStage, poster.pixel_ratio,
               [&](Rect stage) { show_picture(ui, stage, open->activity()); });
    return std::nullopt;
  }
  // It has been opened for this poster alone, so it may be solved.
  Task* task = const_cast<Task*>(open->task());
  const Printing printing = task ? task->on_paper(ui) : Printing{.size = kUsualStage};
  const int round = std::clamp(poster.round, 0, printing.rounds - 1);
  const Scene scene = task ? task->scene_on_paper(round, poster.is_key) : record->round().scene();
  draw_aside(ui, true, printing.size, poster.pixel_ratio, [&](Rect stage) { scene.show(ui, stage); });
  return std::nullopt;
}

}  // namespace kavics
