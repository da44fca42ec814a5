#pragma once

#include "ui/activity.h"
#include "ui/widgets/flow.h"

namespace kavics {

// A tool that several games share. Its strings are each game's own.
class SharedTool {
 public:
  virtual ~SharedTool() = default;

  virtual std::string_view word() const = 0;
  // Whether a link that names no tool opens this one.
  virtual bool comes_first() const = 0;
  virtual std::string figure(Ui& ui, Rect stage) = 0;
  virtual void controls(Ui& ui, Flow& flow) = 0;
  virtual void save(Link& link) const = 0;
};

// An Explore view that switches between a few tools, each a figure on the stage with controls beside it.
// A tool has the strings <game>.tool.<word> and <game>.tool.<word>.intro.
class Explorer : public Activity {
 public:
  void show(Ui& ui, Rect area) final;
  void save(Link& link) const final;

 protected:
  // `shared` comes after the game's own tools.
  Explorer(const Start& start, std::string_view game, Words tools,
           std::unique_ptr<SharedTool> shared = nullptr);

  int tool() const { return tool_; }
  const SharedTool& shared_tool() const { return *shared_; }
  // Draws on a card. Returns a remark on how the figure stands, which is shown and spoken, or nothing.
  virtual std::string figure(Ui& ui, Rect stage) = 0;
  virtual void controls(Ui& ui, Flow& flow) = 0;
  virtual void save_settings(Link& link) const = 0;
  // Above a tool's remark. `key` names its usual introduction.
  virtual void introduce(Ui& ui, Flow& flow, const std::string& key, Font font) const {
    flow.text(ui.say(key), font);
  }

 private:
  std::string_view game_;
  std::vector<std::string_view> tools_;
  std::unique_ptr<SharedTool> shared_;
  int tool_ = 0;
};

}  // namespace kavics
