#pragma once

#include "ui/activity.h"
#include "ui/widgets/flow.h"

namespace kavics {

// An Explore view that switches between a few tools, each a figure on the stage with controls beside it.
// A tool has the strings <game>.tool.<word> and <game>.tool.<word>.intro.
class Explorer : public Activity {
 public:
  void show(Ui& ui, Rect area) final;
  void save(Link& link) const final;

 protected:
  // The link names the tool by `key`, which is also the start of the tools' strings. The last tool may have
  // a `former` name too.
  Explorer(const Start& start, Words tools, int usual = 0, std::string_view key = "tool",
           std::string_view former = {});

  int tool() const { return tool_; }
  void pick_tool(Ui& ui, int picked) { enter(ui, std::exchange(tool_, picked)); }
  // Draws on a card. Returns a remark on how the figure stands, which is shown and spoken, or nothing.
  virtual std::string figure(Ui& ui, Rect stage) = 0;
  virtual void controls(Ui& ui, Flow& flow) = 0;
  // Whether the switch lists a tool. It always lists the one that is open.
  virtual bool offers(int /*tool*/) const { return true; }
  // After another tool has been picked.
  virtual void enter(Ui& /*ui*/, int /*left*/) {}
  virtual void save_settings(Link& link) const = 0;
  // Above a tool's remark. `key` names its usual introduction.
  virtual void introduce(Ui& ui, Flow& flow, const std::string& key, Font font) const {
    flow.text(ui.say(key), font);
  }
  // The next thing to do, in the room that a tool leaves. It is usually Why.
  virtual void lead_on(Ui& ui, Rect room);
  // The string `key` over a button, if they fit. Returns whether that was pressed.
  static bool offer(Ui& ui, Rect room, std::string_view key, Button way);
  // Whether it may offer a way out of the game.
  bool may_leave() const { return frame_ == Frame::whole && !is_embedded_; }
  // A button to the page of open questions.
  void offer_questions(Ui& ui, Flow& flow) const;
  // Its figures need more of a portrait screen than the words would leave.
  bool has_large_figures_ = false;

 private:
  std::string_view game_;
  Words tools_;
  std::string_view key_;
  Frame frame_;
  bool is_embedded_;
  int tool_ = 0;
};

}  // namespace kavics
