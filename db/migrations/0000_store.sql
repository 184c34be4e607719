CREATE TABLE `payments` (
	`record_id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`charge_id` text NOT NULL,
	`amount` integer NOT NULL,
	`currency` text NOT NULL,
	`covered` integer NOT NULL,
	`entries` text NOT NULL,
	`event_id` integer NOT NULL,
	`sent_at` integer,
	`exported_at` integer,
	`shown` integer DEFAULT false NOT NULL,
	`trouble` text,
	FOREIGN KEY (`record_id`) REFERENCES `records`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `payments_by_charge` ON `payments` (`workspace_id`,`charge_id`);--> statement-breakpoint
CREATE INDEX `payments_to_refund` ON `payments` (`workspace_id`,`shown`);--> statement-breakpoint
CREATE TABLE `call_days` (
	`day` text PRIMARY KEY NOT NULL,
	`attempts` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `calls` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`owner` text NOT NULL,
	`slot` text NOT NULL,
	`failure` text,
	`body` text NOT NULL,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `calls_by_slot` ON `calls` (`workspace_id`,`owner`,`slot`);--> statement-breakpoint
CREATE TABLE `drop_closures` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`bank` text NOT NULL,
	`destination` text NOT NULL,
	`as_of` text NOT NULL,
	`retires_cause` integer NOT NULL,
	`opened_by` text NOT NULL,
	`note` text NOT NULL,
	`actor` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `drop_closures_by_bank` ON `drop_closures` (`workspace_id`,`bank`);--> statement-breakpoint
CREATE TABLE `jobs` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`kind` text NOT NULL,
	`params` text NOT NULL,
	`actor` text NOT NULL,
	`created_at` integer NOT NULL,
	`state` text NOT NULL,
	`stop_asked` integer DEFAULT false NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`pid` integer,
	`lease_until` integer NOT NULL,
	`done` integer DEFAULT 0 NOT NULL,
	`total` integer,
	`note` text DEFAULT '' NOT NULL,
	`result` text,
	`error` text,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `jobs_by_state` ON `jobs` (`state`);--> statement-breakpoint
CREATE INDEX `jobs_by_kind` ON `jobs` (`workspace_id`,`kind`);--> statement-breakpoint
CREATE TABLE `documents` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL,
	`key` text NOT NULL,
	`digest` text NOT NULL,
	`actor` text NOT NULL,
	`at` integer NOT NULL,
	`body` text NOT NULL,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `documents_by_key` ON `documents` (`workspace_id`,`desk`,`key`,`digest`);--> statement-breakpoint
CREATE TABLE `events` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer,
	`desk` text,
	`record_id` integer,
	`kind` text NOT NULL,
	`actor` text NOT NULL,
	`at` integer NOT NULL,
	`summary` text NOT NULL,
	`data` text NOT NULL,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`record_id`) REFERENCES `records`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `events_by_record` ON `events` (`record_id`);--> statement-breakpoint
CREATE INDEX `events_by_workspace` ON `events` (`workspace_id`);--> statement-breakpoint
CREATE TABLE `readings` (
	`id` integer PRIMARY KEY NOT NULL,
	`document_id` integer NOT NULL,
	`reader` text NOT NULL,
	`hints` text NOT NULL,
	`at` integer NOT NULL,
	`body` text NOT NULL,
	FOREIGN KEY (`document_id`) REFERENCES `documents`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `records` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL,
	`key` text NOT NULL,
	`parent_id` integer,
	`reading_id` integer NOT NULL,
	`version` integer NOT NULL,
	`policy_version` integer NOT NULL,
	`status` text NOT NULL,
	`created_at` integer NOT NULL,
	`group_key` text,
	`sequence` text NOT NULL,
	`stale_at` integer,
	`due` integer NOT NULL,
	`mark` text NOT NULL,
	`attention` text,
	`rank` integer NOT NULL,
	`code` text,
	`subject` text NOT NULL,
	`date` text,
	`amount` integer,
	`worked_at` integer,
	`settled_by` text,
	`settled_at` integer,
	`in_bulk` integer DEFAULT false NOT NULL,
	`flag_reason` text,
	`resolution` text,
	`outcome` text,
	`reopened_from` text,
	`carry` text,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`reading_id`) REFERENCES `readings`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `records_by_key` ON `records` (`workspace_id`,`desk`,`key`);--> statement-breakpoint
CREATE INDEX `records_by_urgency` ON `records` (`workspace_id`,`desk`,`status`,`due`,`rank`,`sequence`);--> statement-breakpoint
CREATE INDEX `records_by_mark` ON `records` (`workspace_id`,`desk`,`status`,`mark`,`due`);--> statement-breakpoint
CREATE INDEX `records_by_group` ON `records` (`workspace_id`,`desk`,`group_key`,`sequence`);--> statement-breakpoint
CREATE INDEX `records_by_lapse` ON `records` (`workspace_id`,`desk`,`stale_at`) WHERE "records"."stale_at" is not null;--> statement-breakpoint
CREATE INDEX `records_by_parent` ON `records` (`parent_id`) WHERE "records"."parent_id" is not null;--> statement-breakpoint
CREATE TABLE `stale_records` (
	`record_id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL,
	FOREIGN KEY (`record_id`) REFERENCES `records`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `stale_records_by_desk` ON `stale_records` (`workspace_id`,`desk`);--> statement-breakpoint
CREATE TABLE `policies` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL,
	`version` integer NOT NULL,
	`body` text NOT NULL,
	`actor` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `policies_by_version` ON `policies` (`workspace_id`,`desk`,`version`);--> statement-breakpoint
CREATE TABLE `workspaces` (
	`id` integer PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`clock` integer,
	`created_at` integer NOT NULL,
	`filled_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `workspaces_name_unique` ON `workspaces` (`name`);