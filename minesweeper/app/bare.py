"""In someone else's page, a link's board has its own controls, and no way to anything else."""

from .protocol import EndingAction, View

_WAYS_OUT = {"new-game", "choose", "leave", "today", "chart", "share", "report"}


def strip(view: View) -> None:
    kept = {"leave"} if view["nested"] or view["layersBehind"] else set()
    view["can"] = [one for one in view["can"] if one not in _WAYS_OUT - kept]
    view["lastGame"] = None
    if lesson := view.get("lesson"):
        lesson["next"] = None
    if result := view.get("result"):
        offered: list[EndingAction] = ["try-again", *result["actions"][0], *result["actions"][1]]
        actions = [one for one in dict.fromkeys(offered) if one not in _WAYS_OUT]
        view["result"] = {**result, "actions": (actions[:2], actions[2:])}
    if (puzzle := view.get("puzzle")) and (ending := puzzle["ending"]):
        ending["actions"] = [one for one in ending["actions"] if one not in _WAYS_OUT]
