#include "ui/explorer.h"

#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics {

bool Explorer::offer(Ui& ui, Rect room, std::string_view key, Button way) {
  const std::string text = ui.say(key);
  const float text_height = paragraph_height(ui, text, kBody, room.w - 2 * kGap);
  const float height = text_height + kTouchSize + 3 * kGap;
  if (height > room.h) return false;
  Rect box = room.cut_bottom(height);
  ui.paint.fill(box, ui.theme.paper, kButtonRadius);
  box = box.inset(kGap);
  const Rect words = box.cut_top(text_height, kGap);
  paragraph(ui, words, text, kBody, ui.theme.ink);
  ui.describe("explore/onwards", Role::text, text, words);
  way.look = Look::primary;
  return button(ui, box, way);
}

void Explorer::lead_on(Ui& ui, Rect room) {
  if (offer(ui, room, "explore.onwards", {"explore/why", ui.say("explore.why")}))
    ui.navigate({std::string(game_), "why"});
}

void Explorer::offer_questions(Ui& ui, Flow& flow) const {
  if (may_leave() && flow.button({"questions", ui.say("questions.title")}))
    ui.navigate({"questions", "play"});
}

Explorer::Explorer(const Start& start, Words tools, int usual, std::string_view key, std::string_view former)
    : storage_(start.storage),
      game_(start.game.id),
      tools_(tools),
      key_(key),
      frame_(start.frame),
      is_embedded_(start.is_embedded),
      tool_(!former.empty() && start.fields.word(key) == former ? count_of(tools) - 1
                                                                : start.fields.choice(key, tools, usual)) {}

void Explorer::save(Link& link) const {
  link.set(key_, tools_[tool_]);
  save_settings(link);
}

void Explorer::show(Ui& ui, Rect area) {
  const Panel panel(ui, area, has_large_figures_ && area.h <= 2 * kCompact);
  card(ui, panel.stage, ui.theme.card);
  const std::string remark = figure(ui, panel.stage);
  card(ui, panel.words, ui.theme.card);
  Flow flow(ui, "explore", ui.say("view.explore"), panel.words);
  if (frame_ == Frame::figure) {
    flow.remark(remark);
    controls(ui, flow);
    return;
  }

  const std::string key = concat({game_, ".", key_});
  std::vector<std::string_view> words;
  for (int i = 0; i < count_of(tools_); ++i) {
    if (i == tool_ || offers(i)) words.push_back(tools_[i]);
  }
  const auto place_in = [](Words all, std::string_view word) {
    return static_cast<int>(std::ranges::find(all, word) - all.begin());
  };
  const Choice tools = choice_of(ui, "tool", key, words, place_in(words, tools_[tool_]));
  std::optional<int> picked = choice(ui, flow.row(choice_height(ui, tools, flow.width()), 10), tools);
  if (picked) picked = place_in(tools_, words[*picked]);
  offer_earlier(ui, flow, true);
  introduce(ui, flow, concat({key, ".", tools_[tool_], ".intro"}), panel.words.h >= kRoomy ? kBody : kNote);
  flow.remark(remark);
  controls(ui, flow);
  offer_earlier(ui, flow, false);
  if (picked) pick_tool(ui, *picked);
  if (frame_ == Frame::whole) lead_on(ui, flow.rest());
}

}  // namespace kavics
