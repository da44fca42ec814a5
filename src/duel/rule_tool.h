#pragma once

#include "duel/duel.h"
#include "ui/explorer.h"

namespace kavics {

// The Explore tool of every duel that sets the winning places of the pupil's rule beside the standard ones.
// It holds the rule for the whole of Explore. It needs the strings <game>.tool.rule and
// <game>.tool.rule.intro.
class RuleTool final : public SharedTool {
 public:
  // `game` is the link of a game whose places are worth comparing; by default the usual one.
  static std::unique_ptr<SharedTool> open(const Start& start, OpenBoard open_board, const Link& game = {}) {
    return std::make_unique<RuleTool>(start, open_board, game);
  }
  RuleTool(const Start& start, OpenBoard open_board, Link game);

  // The open rule: as a link to read keys from, and in words.
  const Variant& variant() const { return variant_; }

  std::string_view word() const override { return "rule"; }
  bool comes_first() const override { return !variant_.is_standard(); }
  std::string figure(Ui& ui, Rect stage) override;
  void controls(Ui& ui, Flow& flow) override;
  void save(Link& link) const override { variant_.write(link); }

 private:
  struct Picture {
    Duel duel;
    Marks winning;
  };

  Result<Duel> duel_of(const Variant& rule) const;
  Picture picture_of(const Variant& rule) const;
  static std::string draw(Ui& ui, Rect rect, std::string_view name, const Picture& picture);

  OpenBoard open_;
  Link game_;
  Variant variant_;
  // The standard rule and the pupil's, once they have been shown.
  std::vector<Picture> pictures_;
};

// The rule of an Explore that was given a RuleTool.
inline const Variant& variant_of(const SharedTool& tool) {
  return static_cast<const RuleTool&>(tool).variant();
}

}  // namespace kavics
