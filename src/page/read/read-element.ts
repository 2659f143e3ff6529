import type { Snapshot } from '../../engine/snapshot/snapshot';
import { Trait } from '../../engine/snapshot/traits';
import { firstChild, getAttribute, getAttributeNames } from './dom';

export const AD_ATTRIBUTE =
  /^data-(?:\w+-)?(?:ad|ads|adunit|adunitid|adslot|adzone|dfp|gpt|google-query)(?:$|-(?:slot|unit|client|id|name|type|size|format|position|zone|container|placement|path))/;
/** How ad scripts name the empty box that they will fill: by unit, by network path, or by device and place. */
const AD_PLACEMENT =
  /(?:^|[_-])(?:leaderboard|skyscraper|(?:medium|large)[_-]?rectangle|mrec|mpu|[ab]tf)(?:$|[_\d-])|^\/\d{4,}\/\w|\b(?:728x90|970x250|300x[26][05]0)(?:$|[,|])|^(?:desktop|tablet|mobile)_[a-z]+_[a-z_]+\d*$/i;
const HIDING_STYLE = /(?:^|;)\s*display\s*:\s*none/i;
const MAX_VALUE_LENGTH = 400;

function valueOf(element: Element, name: string): string {
  const value = getAttribute.call(element, name) ?? '';
  return value.length > MAX_VALUE_LENGTH ? value.slice(0, MAX_VALUE_LENGTH) : value;
}

/** Appends an element's tag and attributes to the snapshot, and returns its traits. */
export function readElement(
  snapshot: Snapshot,
  element: Element,
  tag: string,
  tagTraits: number,
): number {
  let traits = tag === 'dialog' ? tagTraits | Trait.Concealed : tagTraits;
  let names = tagTraits === Trait.Container && tag !== 'ins' ? tag : '';
  let role = '';
  let address = '';
  let label = '';
  let purpose = '';
  const attributes = getAttributeNames.call(element);
  for (let index = 0; index < attributes.length; index++) {
    const name = attributes[index];
    switch (name) {
      case 'class':
      case 'id':
      case 'itemprop':
      case 'data-testid':
      case 'data-component':
        names = names ? `${names} ${valueOf(element, name)}` : valueOf(element, name);
        break;
      case 'href':
      case 'src':
        address = valueOf(element, name);
        break;
      case 'style':
        if (HIDING_STYLE.test(valueOf(element, name))) traits |= Trait.Concealed;
        break;
      case 'aria-label':
      case 'title':
      case 'alt':
        label ||= valueOf(element, name);
        break;
      case 'role':
        role = valueOf(element, name);
        if (role === 'button') traits |= Trait.Button;
        if (role === 'dialog' || role === 'alertdialog') traits |= Trait.Dialog;
        break;
      case 'rel':
      case 'type':
      case 'name':
      case 'autocomplete':
        if (traits & (Trait.Link | Trait.Field))
          purpose += ` ${name}=${valueOf(element, name).toLowerCase()}`;
        break;
      case 'hidden':
        if (valueOf(element, name) !== 'until-found') traits |= Trait.Concealed;
        break;
      case 'open':
        if (tag === 'dialog') traits &= ~Trait.Concealed;
        break;
      case 'popover':
        traits |= Trait.Dialog;
        break;
      case 'contenteditable':
        if (valueOf(element, name) !== 'false') traits |= Trait.Editable;
        break;
      case 'required':
        traits |= Trait.Required;
        break;
      case 'allowfullscreen':
        traits |= Trait.Embed;
        break;
      default:
        if (!(traits & Trait.Container) || !name.startsWith('data-')) break;
        if (
          AD_ATTRIBUTE.test(name) ||
          (!firstChild.call(element) && AD_PLACEMENT.test(valueOf(element, name)))
        ) {
          traits |= Trait.AdAttribute;
          purpose = name;
        }
    }
  }
  if (tag === 'input') {
    if (purpose.includes('type=hidden')) traits |= Trait.Concealed;
    else if (/type=(?:submit|button|image)/.test(purpose)) {
      traits = (traits & ~Trait.Field) | Trait.Button;
      label ||= valueOf(element, 'value');
    }
  }
  if (traits & Trait.Concealed) traits = Trait.Concealed | Trait.Opaque | (traits & Trait.Block);
  snapshot.tag.push(tag);
  snapshot.traits.push(traits);
  snapshot.names.push(names);
  snapshot.role.push(role);
  snapshot.address.push(address);
  snapshot.label.push(label);
  snapshot.purpose.push(purpose);
  return traits;
}
