import { AD_ATTRIBUTE, AD_PLACEMENT } from './ad-attributes';
import { emptySnapshot, type PageMeta, type Snapshot } from './snapshot';
import { CLOSE_CONCEALED, CLOSE_CUT, CLOSE_SKIPPED, OPEN, TEXT, type Tokens } from './tokens';
import { Trait, traitsOfTag } from './traits';

function concealed(traits: number): number {
  return Trait.Concealed | Trait.Opaque | (traits & Trait.Block);
}

/** Appends the element whose tag is at `start`, and returns the place of the next mark. */
function addElement(snapshot: Snapshot, tokens: Tokens, start: number): number {
  const tag = tokens[start] as string;
  let traits = traitsOfTag(tag);
  let names = traits === Trait.Container && tag !== 'ins' ? tag : '';
  let [classes, id, role, address, label, purpose, fieldValue] = ['', '', '', '', '', '', ''];
  let at = start + 1;
  for (; typeof tokens[at] === 'string'; at += 2) {
    const [name, value] = [tokens[at] as string, String(tokens[at + 1])];
    switch (name) {
      case 'class':
      case 'id':
      case 'itemprop':
      case 'data-testid':
      case 'data-component':
        names = names ? `${names} ${value}` : value;
        if (name === 'class') classes = value;
        if (name === 'id') id = value;
        break;
      case 'href':
      case 'src':
        address = value;
        break;
      case 'aria-label':
      case 'title':
      case 'alt':
        label ||= value;
        break;
      case 'role':
        role = value;
        if (role === 'button') traits |= Trait.Button;
        if (role === 'dialog' || role === 'alertdialog') traits |= Trait.Dialog;
        break;
      case 'rel':
      case 'type':
      case 'name':
      case 'autocomplete':
        if (traits & (Trait.Link | Trait.Field)) purpose += ` ${name}=${value.toLowerCase()}`;
        break;
      case 'itemtype':
        purpose += ` itemtype=${value.slice(value.lastIndexOf('/') + 1).toLowerCase()}`;
        break;
      case 'aria-live':
        if (value !== 'off') traits |= Trait.Live;
        break;
      case 'placeholder':
        if (traits & Trait.Field && /mail|@/i.test(value)) purpose += ' placeholder=mail';
        break;
      case 'value':
        fieldValue = value;
        break;
      case 'popover':
        traits |= Trait.Dialog;
        break;
      case 'contenteditable':
        if (value !== 'false') traits |= Trait.Editable;
        break;
      case 'required':
        traits |= Trait.Required;
        break;
      case 'allowfullscreen':
        traits |= Trait.Embed;
        break;
      default:
        if (!AD_ATTRIBUTE.test(name) && !AD_PLACEMENT.test(value)) break;
        traits |= Trait.AdAttribute;
        purpose = name;
    }
  }
  if (tag === 'input' && purpose.includes('type=hidden')) traits = concealed(traits);
  else if (tag === 'input' && /type=(?:submit|button|image)/.test(purpose)) {
    traits = (traits & ~Trait.Field) | Trait.Button;
    label ||= fieldValue;
  }
  snapshot.tag.push(tag);
  snapshot.traits.push(traits);
  snapshot.names.push(names);
  snapshot.classes.push(classes);
  snapshot.id.push(id);
  snapshot.role.push(role);
  snapshot.address.push(address);
  snapshot.label.push(label);
  snapshot.purpose.push(purpose);
  return at;
}

/** Throws unless the tokens make one tree, since a walk over anything else may never end. */
export function decode(tokens: Tokens, meta: PageMeta): Snapshot {
  const snapshot = emptySnapshot(meta);
  const { parent, end, traits, runs, runParent, runFrom, runTo } = snapshot;
  let [at, node] = [0, -1];
  do {
    const mark = tokens[at++];
    const hasData = typeof tokens[at] === 'string';
    if (mark === OPEN && hasData) {
      at = addElement(snapshot, tokens, at);
      node = parent.push(node) - 1;
      end.push(0);
      runFrom.push(runs.length);
      runTo.push(0);
    } else if (node < 0 || typeof mark !== 'number' || (mark === TEXT) !== hasData) {
      throw new Error('The page was not sent as a tree.');
    } else if (mark === TEXT) {
      runs.push(tokens[at++] as string);
      runParent.push(node);
    } else {
      if (mark === CLOSE_CONCEALED || mark === CLOSE_SKIPPED)
        traits[node] = concealed(traits[node]);
      if (mark === CLOSE_SKIPPED || mark === CLOSE_CUT) traits[node] |= Trait.Incomplete;
      end[node] = parent.length;
      runTo[node] = runs.length;
      node = parent[node];
    }
  } while (node >= 0);
  if (at < tokens.length) throw new Error('The page was not sent as one tree.');
  return snapshot;
}
