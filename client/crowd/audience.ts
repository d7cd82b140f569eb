import type { TemplateResult } from "lit";
import { MODE } from "../../shared/game/modes/index.ts";
import { isRunning } from "../../shared/game/state.ts";
import { SEAT_TEAMS } from "../../shared/protocol/terms.ts";
import { crowdOf, missingSeats } from "../../shared/room/roles.ts";
import { doorOf } from "../club/door.ts";
import { teamName } from "../language/labels.ts";
import type { Localizer } from "../language/localizer.ts";
import { html, nothing, state } from "../lit.ts";
import { choice, copyable, toggle } from "../panels/form.ts";
import { qrCode } from "../panels/qr.ts";
import type { BoardState } from "../state/board-state.ts";
import { pageLink } from "../state/links.ts";
import { offer } from "../table/offer.ts";
import { guideLink } from "../ui/guide.ts";
import { Part, part } from "../ui/part.ts";
import { button, type Choices, field, type Markup, remark, select, warning } from "../ui/widgets.ts";
import { isVoter, votingLink } from "./ballot.ts";
import { networkCaption, votesPerAddress } from "./network.ts";
import { setPrivate } from "./private-screen.ts";
import { chooseChannel, type Relay, relayOf } from "./relay.ts";

/** All that the host of an audience needs, on one screen. */

const BALLOT_SECONDS = { live: [5, 10, 15, 20, 30, 45, 60, 120], slow: [60, 600, 3600, 21_600, 86_400] };

function ballotLengths({ t, view: { settings } }: BoardState): Choices<number> {
  // A program may have set a length that is not among ours.
  const all = [...new Set([...BALLOT_SECONDS[settings.pace], settings.crowdSeconds])].sort((a, b) => a - b);
  return all.map((seconds) => {
    const [unit, size] = seconds % 3600 === 0 ? ["hour", 3600] : seconds % 60 === 0 ? ["minute", 60] : ["second", 1];
    return [seconds, (seconds / Number(size)).toLocaleString(t.language, { style: "unit", unit: `${unit}` })];
  });
}

function retime({ screen, session }: BoardState): (crowdSeconds: number) => unknown {
  return (crowdSeconds) => screen.attempt(session.api.configure({ crowdSeconds }));
}

function relayText(t: Localizer, { status, channel, counted }: Relay): string {
  return {
    connecting: t("Not connected to Twitch yet. Trying…"),
    connected: t("Reading the chat of {channel}. Votes so far: {counted}.", { channel, counted }),
    failed: t("The chat of {channel} cannot be read. Check its name.", { channel }),
  }[status];
}

/** Under the board, since a stream's delay is found out while playing. */
export function hostButtons(board: BoardState): Markup[] {
  const { t, screen, view } = board;
  if (!crowdOf(view.players, null) || !board.may({ type: "relay" })) return [];
  const lengths = ballotLengths(board).map(([seconds, name]) => [seconds, `${t("Ballot")}: ${name}`] as const);
  const relay = relayOf(board);
  const label = !relay ? t("Audience") : relay.status === "connected" ? t("Twitch is on") : t("Twitch is off");
  // A host who votes has a third button, and a phone has room for two.
  const isCramped = screen.shape !== "wide" && isVoter(board);
  return [
    isCramped ? nothing : select(view.settings.crowdSeconds, lengths, retime(board), t("Length of a ballot")),
    button(label, () => screen.open("audience")),
  ];
}

class Audience extends Part<BoardState> {
  /** The link that takes the spymaster's seat to a phone. */
  @state() private phoneLink = "";
  @state() private channel = "";

  protected override render(): unknown {
    const { t, screen, session, view, may } = this.input;
    const door = doorOf(this.input);
    if (!crowdOf(view.players, null))
      return [
        remark(
          door
            ? t("The club’s members can vote for the next card.")
            : t("Anyone who watches can vote for the next card, with no name and no account."),
        ),
        this.#seating(),
      ];
    const link = votingLink(this.input);
    const isHost = may({ type: "relay" });
    const lacksPlayers = missingSeats(view.players, view.settings).length > 0;
    return html`<div class="rows">
        ${this.phoneLink ? nothing : qrCode(t, link)}
        ${copyable(screen, { label: t("Link for voters") }, link, "primary")}
        ${copyable(screen, { label: t("Stream overlay"), help: t("The board on a transparent page.") }, pageLink(session.api, "overlay"))}
        ${copyable(screen, { label: t("Television"), help: t("The board and the ballot, for a projector.") }, pageLink(session.api, "watch"))}
        <p>${guideLink(t, screen.options.server, "streaming")}</p>
      </div>
      <div class="rows">${isHost && lacksPlayers ? button(t("Invite the other players"), () => screen.open("invite"), { look: "primary" }) : nothing}${this.#key()}${isHost ? [button(t("Use your own words"), () => screen.open("words")), this.#ballot(), door ? nothing : this.#twitch(), this.#seating()] : nothing}</div>`;
  }

  #seating(): Markup {
    const { t, view, screen, may } = this.input;
    // This screen may be on the stream from now on.
    const seated = (): void => screen.hideKey(true, false);
    const buttons = SEAT_TEAMS.map((team) =>
      offer(this.input, teamName(t, team), { type: "crowd", choice: { team } }, (api) =>
        api.addCrowd(team).then(seated),
      ),
    );
    if (buttons.some((each) => each !== nothing))
      return html`<div class="stack"><h3>${t("Let the crowd guess for")}</h3><div class="row wrap">${buttons}</div></div>`;
    if (crowdOf(view.players, null)) return nothing;
    const canMakeRoom = may({ type: "relay" }) && !MODE[view.settings.mode].twoSidedKey;
    return html`${warning(t("The host can seat the crowd on a team that has no operative, but not in Duet."))}
      ${canMakeRoom ? button(t("Choose seats"), () => screen.open("teams"), { look: "primary" }) : nothing}`;
  }

  #key(): Markup {
    const { t, screen, session, view, me, game } = this.input;
    if (!me || (me.role !== "spymaster" && isRunning(game))) return nothing;
    const toPhone = async (): Promise<void> => {
      this.phoneLink = `${pageLink(session.api)}#code=${(await session.api.newCode("transfer")).code}`;
    };
    const hide = (on: boolean): void => {
      setPrivate(view.room, !on);
      screen.hideKey(on);
    };
    const help = t("Read it on your phone instead, or show it if this screen is private.");
    return html`${toggle(t, { label: t("Hide the key on this screen"), help }, screen.hidesKey, hide)}
      ${this.phoneLink ? [warning(t("Keep this off camera: whoever scans it first sees the key.")), qrCode(t, this.phoneLink), button(t("Done"), () => (this.phoneLink = ""))] : [button(t("Use my phone for the key"), () => screen.attempt(toPhone())), html`<small>${t("It shows a private QR code, so do it before you go live.")}</small>`]}`;
  }

  #ballot(): TemplateResult[] {
    const { t, screen, session, view } = this.input;
    const length = { label: t("Length of a ballot"), help: t("A stream runs seconds behind, so leave time for that.") };
    const share = (isShared: boolean): unknown =>
      screen.attempt(session.api.configure({ votesPerAddress: votesPerAddress(isShared) }));
    return [
      choice(length, view.settings.crowdSeconds, ballotLengths(this.input), retime(this.input)),
      toggle(t, networkCaption(t), view.settings.votesPerAddress === null, share),
    ];
  }

  #twitch(): TemplateResult {
    const { t, screen } = this.input;
    const relay = relayOf(this.input);
    const connect = (): void => {
      const channel = this.channel.trim().match(/^(?:.*twitch\.tv\/|[#@])?(\w{1,25})(?:[/?].*)?$/i)?.[1];
      if (channel) chooseChannel(this.input, channel.toLowerCase());
      else screen.show(t("Type the channel’s name, as it is in its address."), true);
    };
    const typing = {
      label: t("Your Twitch channel"),
      value: this.channel,
      input: (text: string) => (this.channel = text),
      enter: connect,
    };
    return html`<div class="stack">
      <p><b>${t("Votes from Twitch chat")}</b> <small>${t("Viewers type a card’s word, or “pass”. Keep this page open.")}</small></p>
      <div class="row">
        ${relay ? nothing : field(typing)}<p role="status" class="relay" data-status=${relay?.status ?? nothing}>${relay && relayText(t, relay)}</p>
        ${button(relay ? t("Disconnect") : t("Connect"), relay ? () => chooseChannel(this.input) : connect)}
      </div>
    </div>`;
  }
}

export const audience = part("audience", Audience);
