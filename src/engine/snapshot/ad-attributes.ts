export const AD_ATTRIBUTE =
  /^data-(?:\w+-)?(?:ad|ads|adunit|adunitid|adslot|adzone|dfp|gpt|google-query)(?:$|-(?:slot|unit|client|id|name|type|size|format|position|zone|container|placement|path))/;

/** How ad scripts name the empty box that they will fill: by unit, by network path, or by device and place. */
export const AD_PLACEMENT =
  /(?:^|[_-])(?:leaderboard|skyscraper|(?:medium|large)[_-]?rectangle|mrec|mpu|[ab]tf)(?:$|[_\d-])|^\/\d{4,}\/\w|\b(?:728x90|970x250|300x[26][05]0)(?:$|[,|])|^(?:desktop|tablet|mobile)_[a-z]+_[a-z_]+\d*$/i;
