DROP INDEX `records_by_urgency`;--> statement-breakpoint
CREATE INDEX `records_by_urgency` ON `records` (`workspace_id`,`desk`,`status`,`due`,`rank`,`sequence`,`id`,`key`,`subject`,`group_key`,`date`,`amount`,`code`);--> statement-breakpoint
ALTER TABLE `workspaces` ADD `timezone` text DEFAULT 'UTC' NOT NULL;--> statement-breakpoint
ALTER TABLE `workspaces` ADD `former_names` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
UPDATE `workspaces` SET `timezone` = coalesce((
	SELECT json_extract(`body`, '$.timezone') FROM `policies`
	WHERE `workspace_id` = `workspaces`.`id` AND `desk` = 'alerts' ORDER BY `version` DESC LIMIT 1
), 'UTC');
