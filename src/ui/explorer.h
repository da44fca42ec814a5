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
  // A link shows what it says, so it takes over only the saved work that is out of sight, unless it is
  // `fresh`. What finds no room is put aside, and offered back.
  std::optional<Link> with_saved_work(const Link& link) const final;
  void before_saving(std::string_view displaced) final;

 protected:
  // Something that a pupil makes, under a key that reads the same whatever the tool and the settings.
  struct Made {
    std::string_view key;
    std::string text;  // empty if there is none
    bool is_in_sight;  // on this screen, if it had it
  };
  // Of a link that this view has written. It lists the same keys for every link.
  virtual std::vector<Made> made_in(const Fields& /*fields*/) const { return {}; }
  Made made(const Fields& fields, std::string_view key, int tool) const {
    return {key, fields.exact(key), tool == tool_};
  }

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
  // explorer_work.cpp
  std::string save_key() const { return concat({game_, "/explore"}); }
  Link position() const;
  // Whether a saved link holds work that this screen does not.
  bool lacks_work_of(std::string_view saved) const;
  void offer_earlier(Ui& ui, Flow& flow, bool is_latest);

  Storage& storage_;
  // The saved link, while it has work for which the link that opened this screen left no room.
  std::optional<std::string> behind_;
  std::string_view game_;
  Words tools_;
  std::string_view key_;
  Frame frame_;
  bool is_embedded_;
  int tool_ = 0;
};

}  // namespace kavics
