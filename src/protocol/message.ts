import * as v from 'valibot';

/**
 * One message: the schema that its receiver checks it with, and the type of its reply. The compiler
 * holds both the sender and the handler to these. A reply comes from Winnow's own code, so it is not
 * checked again, which keeps the schemas out of the script that runs on every page.
 */
export interface Message<Schema extends v.GenericSchema = v.GenericSchema, Reply = unknown> {
  schema: Schema;
  /** Only a type. */
  reply?: Reply;
}

export function message<Entries extends v.ObjectEntries>(
  entries: Entries,
): { replying: <Reply = void>() => Message<v.ObjectSchema<Entries, undefined>, Reply> } {
  return { replying: () => ({ schema: v.object(entries) }) };
}

/** By type. */
export type Messages = Record<string, Message>;

export type RequestOf<Some extends Messages> = {
  [Type in keyof Some]: { type: Type } & v.InferOutput<Some[Type]['schema']>;
}[keyof Some];

export type ReplyOf<One> = One extends Message<v.GenericSchema, infer Reply> ? Reply : never;

export type Handlers<Some extends Messages, Sender = void> = {
  [Type in keyof Some]: (
    request: v.InferOutput<Some[Type]['schema']>,
    sender: Sender,
  ) => ReplyOf<Some[Type]> | Promise<ReplyOf<Some[Type]>>;
};

/** Checks a message against its schema, and hands it to its handler. */
export function dispatch<Some extends Messages, Sender>(
  messages: Some,
  handlers: Handlers<Some, Sender>,
  received: unknown,
  sender: Sender,
): unknown {
  const { type } = Object(received) as { type?: unknown };
  if (typeof type !== 'string' || !Object.hasOwn(messages, type))
    throw new Error('The message is not a request that this sender may make.');
  const result = v.safeParse(messages[type].schema, received, { abortEarly: true });
  if (!result.success)
    throw new Error(
      `The message is not a request of type ${type} (at ${v.getDotPath(result.issues[0])}).`,
    );
  return handlers[type](result.output, sender);
}
