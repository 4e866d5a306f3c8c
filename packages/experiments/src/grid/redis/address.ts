import { InputError } from "@fraudkit/core";

function isUsable({
  protocol,
  hostname,
  pathname,
  search,
  hash,
  username,
  password,
}: URL): boolean {
  return (
    ["redis:", "rediss:"].includes(protocol) &&
    hostname !== "" &&
    /^\/?\d*$/.test(pathname) &&
    search + hash === "" &&
    !/%(?![\da-f]{2})/i.test(username + password)
  );
}

/**
 * Checks a Redis URL. If it has no password, that of `FRAUDKIT_REDIS_PASSWORD` is added.
 *
 * @throws {InputError} Which never quotes the text: in a broken URL, any part may be the password.
 */
export function parseAddress(text: string): URL {
  const address = URL.parse(text);
  if (!address || !isUsable(address)) {
    throw new InputError(
      "The Redis URL must look like redis://host:6379, or rediss://user:password@host:6379/0 " +
        "in full. Percent-encode any / ? # or % in the password, or put it in FRAUDKIT_REDIS_PASSWORD.",
    );
  }
  address.password ||= encodeURIComponent(process.env.FRAUDKIT_REDIS_PASSWORD ?? "");
  return address;
}

/** What went wrong with a connection, without the password, which a server may quote back. */
export function reasonOf(error: unknown, { password }: URL): string {
  const { message, code = "no reason given" } = error as NodeJS.ErrnoException;
  const reason = (message || code).replace(/\.$/, "");
  return password ? reason.replaceAll(decodeURIComponent(password), "***") : reason;
}
