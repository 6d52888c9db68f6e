/** What has become of the shown game's link. */

export interface FriendsState {
  /** The link to send is on the clipboard. */
  hasCopiedLink: boolean;
}

export const NO_LINK_COPIED: FriendsState = { hasCopiedLink: false };
