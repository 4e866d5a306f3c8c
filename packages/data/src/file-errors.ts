import { FraudkitError, InputError } from "@fraudkit/core";

const BAD_PATHS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file. Check the path",
  EISDIR: "it is a folder. Give a file's name",
  ENOTDIR: "part of the path is a file, not a folder. Check the path",
  EEXIST: "part of the path is a file, not a folder. Check the path",
  ENAMETOOLONG: "the name is too long. Choose a shorter one",
  EACCES: "permission is denied. Change the permissions, or use another place",
  EPERM: "permission is denied. Close any program that has it open, or use another place",
  EROFS: "the disk is read-only. Use another place",
};
const FULL_DISK = ["ENOSPC", "EDQUOT", "EFBIG"];

export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** The system's complaints about a file, reworded for users. Other errors come back as they are. */
export function explainFileError(error: unknown, path: string, verb: "read" | "write"): unknown {
  const code = errorCode(error);
  const cause = { cause: error };
  if (Object.hasOwn(BAD_PATHS, code)) {
    return new InputError(`Cannot ${verb} ${path}: ${BAD_PATHS[code]}.`, cause);
  }
  if (FULL_DISK.includes(code)) {
    return new FraudkitError(`Cannot ${verb} ${path}: the disk is full. Free some space.`, cause);
  }
  return error;
}
