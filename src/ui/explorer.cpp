#include "ui/explorer.h"

#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics {
namespace {

// The next thing to do, where a tool leaves room for it.
bool offer_why(Ui& ui, Rect room) {
  const std::string text = ui.say("explore.onwards");
  const float text_height = paragraph_height(ui, text, kBody, room.w - 2 * kGap);
  const float height = text_height + kTouchSize + 3 * kGap;
  if (height > room.h) return false;
  Rect box = room.cut_bottom(height);
  ui.paint.fill(box, ui.theme.paper, kButtonRadius);
  box = box.inset(kGap);
  const Rect words = box.cut_top(text_height, kGap);
  paragraph(ui, words, text, kBody, ui.theme.ink);
  ui.describe("explore/onwards", Role::text, text, words);
  return button(ui, box, {"explore/why", ui.say("explore.why"), Look::primary});
}

}  // namespace

Explorer::Explorer(const Start& start, std::string_view game, Words tools, std::unique_ptr<SharedTool> shared)
    : game_(game), tools_(tools.begin(), tools.end()), shared_(std::move(shared)) {
  if (shared_) tools_.push_back(shared_->word());
  tool_ = start.fields.choice("tool", tools_, shared_ && shared_->comes_first() ? count_of(tools) : 0);
}

void Explorer::save(Link& link) const {
  link.set("tool", tools_[tool_]);
  save_settings(link);
  if (shared_) shared_->save(link);
}

void Explorer::show(Ui& ui, Rect area) {
  const Panel panel(ui, area, true);
  card(ui, panel.stage(), ui.theme.card);
  const bool is_shared = shared_ && tool_ == count_of(tools_) - 1;
  const std::string remark = is_shared ? shared_->figure(ui, panel.stage()) : figure(ui, panel.stage());

  card(ui, panel.whole(), ui.theme.card);
  Flow flow(ui, "explore", ui.say("view.explore"), panel.whole());
  if (ui.is_figure) {
    flow.remark(remark);
    is_shared ? shared_->controls(ui, flow) : controls(ui, flow);
    flow.end_figure();
    return;
  }
  const std::string key = concat({game_, ".tool"});
  const Choice tools = choice_of(ui, "tool", key, tools_, tool_);
  const auto picked = choice(ui, flow.row(choice_height(ui, tools, flow.width()), 10), tools);
  const std::string intro = concat({key, ".", tools_[tool_], ".intro"});
  const Font font = panel.whole().h >= kRoomy ? kBody : kNote;
  is_shared ? Explorer::introduce(ui, flow, intro, font) : introduce(ui, flow, intro, font);
  flow.remark(remark);
  is_shared ? shared_->controls(ui, flow) : controls(ui, flow);
  tool_ = picked.value_or(tool_);
  if (!ui.is_lesson_item && offer_why(ui, flow.rest())) ui.navigate({std::string(game_), "why"});
}

}  // namespace kavics
