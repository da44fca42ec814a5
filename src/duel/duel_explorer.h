#pragma once

#include "duel/duel.h"
#include "ui/explorer.h"

namespace kavics {

// The Explore of a duel. Its last tool, `rule`, sets the winning places of the pupil's rule beside the
// standard ones. Under a rule that is not the standard one, another tool follows that rule if it has the
// string <game>.tool.<word>.intro.own, which may hold the rule's words. Any other says that it does not.
class DuelExplorer : public Explorer {
 protected:
  // `game` is the link of a game whose places are worth comparing; by default the usual one.
  DuelExplorer(const Start& start, Words tools, OpenBoard open, Link game = {});

  const Variant& variant() const { return variant_; }
  // One key of the rule, as it stands now.
  template <class Value = int>
  Value rule(const Key& key) const {
    Fields fields(variant().link());
    return key.read<Value>(fields);
  }

  // Of the game's own tools.
  virtual std::string own_figure(Ui& ui, Rect stage) = 0;
  virtual void own_controls(Ui& ui, Flow& flow) = 0;
  virtual void save_own(Link& link) const = 0;

 private:
  struct Picture {
    Duel duel;
    Marks winning;
  };

  std::string figure(Ui& ui, Rect stage) final;
  void controls(Ui& ui, Flow& flow) final;
  void save_settings(Link& link) const final;
  void introduce(Ui& ui, Flow& flow, const std::string& key, Font font) const override;

  Result<Duel> duel_of(const Variant& rule) const;
  Picture picture_of(const Variant& rule) const;
  static std::string draw(Ui& ui, Rect rect, std::string_view name, const Picture& picture);

  int rule_tool_;
  OpenBoard open_;
  Link game_;
  Variant variant_;
  // The standard rule and the pupil's, once they have been shown.
  std::vector<Picture> pictures_;
};

}  // namespace kavics
