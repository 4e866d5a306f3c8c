import { type ClassCounts, InputError, suggestName } from "@fraudkit/core";

export type DatasetName = "ulb" | "card_transdata" | "amexpert";

export interface CatalogueEntry {
  readonly title: string;
  /** The file's name, in a folder named after the dataset. It may also be gzipped. */
  readonly file: string;
  readonly label: string;
  readonly features: readonly string[];
  /** Class counts of the complete dataset, to which results on a subset are weighted. */
  readonly wholeCounts: ClassCounts;
  /** Where a person can get it. */
  readonly page: string;
  readonly download: { readonly url: string; readonly zipped: boolean; readonly sha256?: string };
}

function onKaggle(path: string): Pick<CatalogueEntry, "page" | "download"> {
  return {
    page: `https://www.kaggle.com/datasets/${path}`,
    download: { url: `https://www.kaggle.com/api/v1/datasets/download/${path}`, zipped: true },
  };
}

const ULB_URL = "https://storage.googleapis.com/download.tensorflow.org/data/creditcard.csv";

/** The datasets of the four papers. */
export const catalogue: Readonly<Record<DatasetName, CatalogueEntry>> = {
  ulb: {
    title: "European cardholders (Worldline and ULB)",
    file: "creditcard.csv",
    label: "Class",
    features: ["Time", ...Array.from({ length: 28 }, (_, index) => `V${index + 1}`), "Amount"],
    wholeCounts: { legitimate: 284_315, fraud: 492 },
    page: ULB_URL,
    download: {
      url: ULB_URL,
      zipped: false,
      sha256: "76274b691b16a6c49d3f159c883398e03ccd6d1ee12d9d8ee38f4b4b98551a89",
    },
  },
  card_transdata: {
    title: "Card transactions (card_transdata)",
    file: "card_transdata.csv",
    label: "fraud",
    features: [
      "distance_from_home",
      "distance_from_last_transaction",
      "ratio_to_median_purchase_price",
      "repeat_retailer",
      "used_chip",
      "used_pin_number",
      "online_order",
    ],
    wholeCounts: { legitimate: 912_597, fraud: 87_403 },
    ...onKaggle("dhanushnarayananr/credit-card-fraud"),
  },
  amexpert: {
    title: "AmExpert CodeLab 2021",
    file: "train.csv",
    label: "credit_card_default",
    features: [
      "age",
      "gender",
      "owns_car",
      "owns_house",
      "no_of_children",
      "net_yearly_income",
      "no_of_days_employed",
      "occupation_type",
      "total_family_members",
      "migrant_worker",
      "yearly_debt_payments",
      "credit_limit",
      "credit_limit_used(%)",
      "credit_score",
      "prev_defaults",
      "default_in_last_6months",
    ],
    wholeCounts: { legitimate: 41_831, fraud: 3697 },
    ...onKaggle("pradip11/amexpert-codelab-2021"),
  },
};

/** @throws {InputError} Offering the nearest name, if there is no such dataset. */
export function entryNamed(name: string): CatalogueEntry {
  if (Object.hasOwn(catalogue, name)) return catalogue[name as DatasetName];
  throw new InputError(
    `There is no dataset "${name}". ${suggestName(name, Object.keys(catalogue))}`,
  );
}
